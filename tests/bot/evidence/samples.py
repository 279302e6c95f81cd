import io
import tarfile
import zipfile

# As GNU make and GCC 12 print it.
LOG = """\
cc    -c -o main.o main.c
main.c:1:10: fatal error: lzma.h: No such file or directory
    1 | #include <lzma.h>
      |          ^~~~~~~~
compilation terminated.
make: *** [<builtin>: main.o] Error 1
"""
CAUSE = LOG.split("\n")[1]


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def tarred(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()
