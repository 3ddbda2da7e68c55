"""Landlock, seccomp and resource limits for a worker on Linux."""

import ctypes
import errno
import os
import signal
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

if sys.platform == "linux":
    import resource

BUNDLED_COURSE = "mlkata_course"
MAX_FILE_BYTES = 16 * 2**20
NOBODY = 65534
CLONE_THREAD = 0x10000
PR_SET_PDEATHSIG = 1
SYSTEM_READABLE = (
    "/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /etc/ld.so.cache /etc/localtime "
    "/usr/share/zoneinfo /dev/urandom /sys/devices/system/cpu /sys/fs/cgroup/cpu.max "
    "/sys/fs/cgroup/cpu /proc/cpuinfo /proc/meminfo /proc/stat"
)
# Everything else is denied: sockets, processes, signals, tracing, modes, owners, mounts.
SYSTEM_CALLS = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 fsync ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 umask
    brk mmap mprotect mremap munmap madvise futex rseq set_robust_list set_tid_address
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    clock_gettime clock_getres gettimeofday time times getrusage nanosleep clock_nanosleep
    poll ppoll select pselect6 epoll_create1 sched_yield sched_getaffinity getcpu getrandom
    getpid getppid gettid getuid geteuid getgid getegid uname sysinfo
"""


@dataclass(frozen=True)
class Confinement:
    """`user` drops from root to nobody, for kernels without Landlock; file modes guard secrets."""

    kind: Literal["landlock", "user", "none"]
    secrets: tuple[Path, ...] = ()


def why_unconfinable() -> str | None:
    if sys.platform != "linux":
        return f"this is {sys.platform}, and confinement needs Linux"
    import landlockpy

    if not landlockpy.supported():
        return "this kernel or container does not offer Landlock (Linux 5.13 and newer)"
    try:
        import pyseccomp  # noqa: F401
    except (ImportError, RuntimeError, OSError):
        return "libseccomp is missing (the package libseccomp2 on Debian and Ubuntu)"
    return None


def best_confinement(root: Path) -> Confinement:
    """For one's own code: confined where that is possible, so that verdicts match `grade`."""
    return Confinement("none" if why_unconfinable() else "landlock", (root,))


class Jail:
    """Built once in the fork server; each worker enters it."""

    def __init__(self, confinement: Confinement, scratch: Path) -> None:
        self._kind = confinement.kind
        self._prctl = ctypes.CDLL(None).prctl
        if self._kind == "landlock":
            self._ruleset = _file_rules(confinement.secrets, scratch)
        if self._kind == "user":
            os.chown(scratch, NOBODY, NOBODY)
        if self._kind != "none":
            self._filter = _system_call_filter()

    def enter(self, memory_mb: int) -> None:
        mapped = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
        # The watchdog limits resident memory. This stops one huge allocation between its looks.
        address_space = mapped + (2 * memory_mb + 1024) * 2**20
        for limit, value in [
            (resource.RLIMIT_AS, address_space),
            (resource.RLIMIT_FSIZE, MAX_FILE_BYTES),
            (resource.RLIMIT_NOFILE, 256),
            (resource.RLIMIT_CORE, 0),
        ]:
            hard = resource.getrlimit(limit)[1]
            value = value if hard == resource.RLIM_INFINITY else min(value, hard)
            resource.setrlimit(limit, (value, value))
        if self._kind == "user":
            os.setgroups([])
            os.setgid(NOBODY)
            os.setuid(NOBODY)
        self._prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if self._kind == "landlock":
            self._ruleset.restrict()
            self._ruleset.close()  # or this worker could add rules for the next
        if self._kind != "none":
            self._filter.load()


def _file_rules(secrets: Iterable[Path], scratch: Path) -> Any:
    from landlockpy import AccessFS, Ruleset

    libraries = [Path(prefix, "lib") for prefix in (sys.prefix, sys.base_prefix)]
    sites = site.getsitepackages([sys.prefix, sys.base_prefix]) + [site.getusersitepackages()]
    sites += [entry for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))]
    engine = Path(__file__).parents[1]
    roots = [*map(str, [*libraries, engine]), *sites, sysconfig.get_path("stdlib")]
    roots += SYSTEM_READABLE.split()
    existing = {Path(root).resolve() for root in roots if os.path.exists(root)}
    # Any Python under a readable folder may have its own installed copy of the course.
    copies = [Path(folder, BUNDLED_COURSE) for folder in sites]
    copies += [c for root in existing for c in root.glob(f"python*/*-packages/{BUNDLED_COURSE}")]
    hidden = {path.resolve() for path in [*secrets, *copies] if path.exists()}

    ruleset = Ruleset()
    for root in existing:
        for path, whole in _readable(root, hidden):
            access = AccessFS.READ_DIR if path.is_dir() else AccessFS(0)
            ruleset.allow_path(path, access | AccessFS.READ_FILE if whole else access)
    file_access = AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE
    ruleset.allow_path(os.devnull, file_access)
    folder_access = AccessFS.READ_DIR | AccessFS.MAKE_DIR | AccessFS.REMOVE_DIR
    ruleset.allow_path(
        scratch, file_access | folder_access | AccessFS.MAKE_REG | AccessFS.REMOVE_FILE
    )
    return ruleset


def _readable(path: Path, hidden: set[Path]) -> Iterator[tuple[Path, bool]]:
    """Landlock cannot exclude a subfolder, so a folder that holds a secret is listed by entry."""
    if path in hidden:
        return
    holds_secret = any(secret.is_relative_to(path) for secret in hidden)
    yield path, not holds_secret
    if holds_secret:
        for entry in path.iterdir():
            if not entry.is_symlink():
                yield from _readable(entry, hidden)


def _system_call_filter() -> Any:
    import fcntl
    import termios

    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg, SyscallFilter

    rules = SyscallFilter(ERRNO(errno.EPERM))
    for name in SYSTEM_CALLS.split():
        rules.add_rule(ALLOW, name)
    # Before Linux 6.2, Landlock lets O_RDONLY | O_TRUNC empty any file that can be read.
    for name, flags in (("open", 1), ("openat", 2)):
        rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        rules.add_rule(ALLOW, "fcntl", Arg(1, EQ, command))
    for request in (termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX):
        rules.add_rule(ALLOW, "ioctl", Arg(1, EQ, request))
    rules.add_rule(ALLOW, "prlimit64", Arg(2, EQ, 0))  # reading limits, not setting them
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
    rules.add_rule(ERRNO(errno.ENOSYS), "clone3")  # its flags are unreadable; glibc then uses clone
    return rules
