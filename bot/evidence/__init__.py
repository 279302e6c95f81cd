"""What was reported: an issue's posts and the logs that they link, diagnosed as one `Report`.

Every entry point calls `gather`. It diagnoses the reporter's posts, and `stances` says which of the later ones
present a problem. To read links too it is given a `follow`er, whose `reader` takes each of the `links`, fetches it
through `download` or `runs`, and opens it with `archives`, all within the `limits`.
"""
