MARKUP = "<img src=x onerror=alert(1)> [a](javascript:alert(1))"
UNKNOWN = (
    "```\n$ make\n/src/{}/gear.c:{}:3: error: sprocket<flange> is misaligned\nmake: *** [all] Error 1\n```"
)
SIGNATURE = """\
- id: acme.old-sdk
  title: The Acme SDK is too old
  category: version-mismatch
  match: 'acme_init: unsupported ABI (?P<abi>\\d+)'
  fix: Install SDK 4 or later. <script>alert(1)</script> ![logo](/static/icon.svg)
  examples:
    match: ['acme_init: unsupported ABI 3']
"""
OLD_SDK = "```\n$ ./acme\nacme_init: unsupported ABI 2\n```"
