# From the repository's root: docker build -f deploy/Dockerfile -t buildmedic .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml hatch_build.py constraints.txt README.md ./
COPY bot bot
COPY classifiers classifiers
RUN python -m venv /opt/buildmedic \
    && /opt/buildmedic/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --home-dir /data --create-home buildmedic
COPY --from=build /opt/buildmedic /opt/buildmedic
ENV PATH=/opt/buildmedic/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
# The SQLite database is written here.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["buildmedic"]
CMD ["serve", "--host", "0.0.0.0"]
