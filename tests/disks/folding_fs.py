"""A file system that keeps names as given, and ignores their case and normalisation.

Linux has no such disk without a kernel option. Usage: folding_fs.py BACKING MOUNT
"""

import os
import sys
import unicodedata

from mfusepy import FUSE, Operations

STAT = ("st_mode", "st_ino", "st_nlink", "st_uid", "st_gid", "st_size")


def key(name):
    return unicodedata.normalize("NFD", name).lower()


class Folding(Operations):
    use_ns = True

    def __init__(self, backing):
        self.backing = backing

    def real(self, path):
        found = self.backing
        for name in filter(None, path.split("/")):
            alike = (each for each in os.listdir(found) if key(each) == key(name))
            found = os.path.join(found, next(alike, name))
        return found

    def getattr(self, path, fh=None):
        status = os.lstat(self.real(path))
        times = {f"st_{each}time": getattr(status, f"st_{each}time_ns") for each in "acm"}
        return {name: getattr(status, name) for name in STAT} | times

    def readdir(self, path, fh):
        return [".", "..", *os.listdir(self.real(path))]

    def rename(self, old, new):
        folder, _, name = new.rpartition("/")
        os.rename(self.real(old), self.real(new))
        os.rename(self.real(new), os.path.join(self.real(folder), name))

    def create(self, path, mode, flags):
        return os.open(self.real(path), flags | os.O_CREAT, mode)

    def open(self, path, flags):
        return os.open(self.real(path), flags)

    def read(self, path, size, offset, fh):
        return os.pread(fh, size, offset)

    def write(self, path, data, offset, fh):
        return os.pwrite(fh, data, offset)

    def release(self, path, fh):
        os.close(fh)

    def truncate(self, path, length, fh=None):
        os.truncate(self.real(path), length)

    def chmod(self, path, mode):
        os.chmod(self.real(path), mode)

    def mkdir(self, path, mode):
        os.mkdir(self.real(path), mode)

    def rmdir(self, path):
        os.rmdir(self.real(path))

    def unlink(self, path):
        os.unlink(self.real(path))


if __name__ == "__main__":
    uncached = {"entry_timeout": 0, "attr_timeout": 0, "hard_remove": True}
    FUSE(Folding(sys.argv[1]), sys.argv[2], foreground=True, nothreads=True, **uncached)
