"""The service's HTTP side: the webhook, the routes for monitoring, and the pages."""
