"""Finding the logs in an issue.

`prose` judges what one line looks like, `separation` corrects that by its neighbours, and `extraction` joins the
lines of tool output into spans. `forms` reads an issue form's answers, and `failing_tests` names a log's tests.
"""
