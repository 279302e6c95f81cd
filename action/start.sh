# Run one of the Action's steps with the runner's Python, or with the one that setup-python fetched.
set -eu
if [ -n "$FETCHED_PYTHON" ]; then
    # It was built for the path that it has on GitHub's own runners, and elsewhere cannot find its library.
    export LD_LIBRARY_PATH="${FETCHED_PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
fi
# -I and -S keep out whatever the job has checked out or installed.
exec "${FETCHED_PYTHON:-python3}" -I -S -X utf8 "$GITHUB_ACTION_PATH/action/steps.py" "$1"
