# Web and worker processes on PostgreSQL. docs/guides/deploy.md has the steps.
name: buildmedic

x-buildmedic: &buildmedic
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: buildmedic.env
  environment:
    BUILDMEDIC_DATABASE_URL: postgresql://buildmedic:${POSTGRES_PASSWORD:?put one in deploy/.env}@database/buildmedic
    # The proxy's requests arrive from Docker's gateway, whose address varies. Keep the port on 127.0.0.1.
    BUILDMEDIC_TRUSTED_PROXY: "*"
  depends_on:
    database:
      condition: service_healthy
  init: true
  restart: unless-stopped
  # Long enough to finish the jobs in hand.
  stop_grace_period: 60s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  web:
    <<: *buildmedic
    command: [serve, --host, 0.0.0.0, --workers, "0"]
    # For a reverse proxy on this machine, which adds HTTPS.
    ports: ["127.0.0.1:8000:8000"]

  worker:
    <<: *buildmedic
    command: [worker]
    healthcheck:
      disable: true
    deploy:
      replicas: 2

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: buildmedic
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put one in deploy/.env}
    volumes: [database:/var/lib/postgresql/data]
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, buildmedic]
      interval: 5s
      retries: 12

volumes:
  database:
