"""The service's HTTP side: the webhook, the routes for monitoring, and the pages.

The server writes each page whole, and every view of a list has an address of its own (`listing`), so reload,
Back and a shared link all work. `static/page.js` only adds keys and conveniences. Pages read the database and
never GitHub: what must be written there is queued as a job. `dashboard` is the operator's page, `repository`
and `review` are the maintainer's, and `records` holds the queries that they share.
"""
