"""`buildmedic runs`: a repository's past runs, read as the service would read them, and written up offline.

`past` lists them, keeps what was read in the output folder, and replays the plans. `report` writes the results.
"""
