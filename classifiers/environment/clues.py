"""Where each fact shows: in a labelled answer, in a tool's output, in a path, or in passing."""

from enum import IntEnum
from typing import NamedTuple

from classifiers.environment.names import VERSION


class Trust(IntEnum):
    """Kinds of source, the most trusted first."""

    DETECTED = 0  # A tool names the hardware. A form's list may not have offered the reporter's.
    STATED = 1
    PRINTED = 2
    IMPLIED = 3
    MENTIONED = 4


class Clue(NamedTuple):
    fact: str
    trust: Trust
    # Only lines that hold one of these texts, separated by `|`, are tried.
    literals: str
    # The fact is read from this pattern's groups, or from `value` with the groups filled in.
    pattern: str
    value: str | None = None
    following_lines: int = 0


# Labels in forms, tables and `Label: value` lines, without the word "version".
LABELS = {
    "os": "os", "os name": "os", "operating system": "os", "distro": "os", "distribution": "os",
    "os platform and distribution": "os", "platform": "os", "system": "os", "host os": "os",
    "linux distribution": "os",
    "gpu": "gpu", "gpus": "gpu", "gpu model": "gpu", "graphics card": "gpu", "graphics": "gpu", "card": "gpu",
    "video card": "gpu", "gpu model and memory": "gpu", "gpu models and configuration": "gpu",
    "rocm": "rocm", "hip sdk": "rocm", "cuda": "cuda", "cuda toolkit": "cuda", "cuda runtime": "cuda",
    "nvidia driver": "nvidia_driver", "kernel": "kernel", "linux kernel": "kernel", "compiler": "compiler",
    "gcc": "gcc", "clang": "clang", "msvc": "msvc", "xcode": "xcode", "cmake": "cmake", "python": "python",
    "numpy": "numpy", "torch": "torch", "pytorch": "torch", "java": "java", "jdk": "java", "node": "node",
    "node.js": "node", "nodejs": "node", "go": "go", "rust": "rust", "rustc": "rust", "arch": "arch",
    "architecture": "arch", "compute capability": "compute_capability",
}  # fmt: skip

_V = f"({VERSION})"
_D, _P, _I, _M = Trust.DETECTED, Trust.PRINTED, Trust.IMPLIED, Trust.MENTIONED
_ARCH = "(x86_64|amd64|aarch64|arm64|s390x|ppc64le|powerpc64le|riscv64)"


def _mention(fact: str, literals: str, number: str = VERSION) -> Clue:
    names = literals.replace(".", r"\.")
    return Clue(
        fact, _M, literals, rf"(?i)(?<![\w/+=.-])(?:{names})(?: version| is)?[ -]?v?({number})(?!\w|\.\d)"
    )


def _sign(fact: str, value: str, literals: str, pattern: str = "") -> Clue:
    return Clue(fact, _I, literals, pattern, value)


CLUES = (
    Clue("os", _P, "pretty_name=|distrib_description=", r"(?:PRETTY_NAME|DISTRIB_DESCRIPTION)=(.+)"),
    Clue("os", _P, 'name="', r'^NAME="([^"]+)"\s*(?:VERSION(?:_ID)?="([^"]+))?', following_lines=1),
    Clue("os", _P, "description:\t|description:  ", r"^Description:\s+(.+)"),
    Clue("os", _P, "image: ubuntu-|image: macos-|image: windows-", r"^Image: (\S+)"),
    Clue("os", _P, "productname:", r"^ProductName:\s+(.+)\nProductVersion:\s+(\S+)", following_lines=1),
    Clue("os", _I, "(ubuntu ", r"\((Ubuntu) [\w.-]+~(\d\d\.\d\d)"),
    Clue("os", _I, ".fc3|.fc4|.fc5", r"\.fc(\d\d)\.(?:x86_64|aarch64|src)", "Fedora {}"),
    Clue("os", _M, "ubuntu|debian|fedora|rhel|red hat|centos|rocky|linux|suse|sles|manjaro|gentoo", "(.+)"),
    Clue("os", _M, "windows|win10|win11|macos|mac os|os x|osx|nixos|alpine|pop!|pop_os|cachyos", "(.+)"),
    _sign(
        "platform", "debian", "apt-get |apt install|dpkg: |dpkg-deb|/usr/lib/x86_64-linux-gnu|/dist-packages/"
    ),
    _sign(
        "platform", "debian", "e: unable to |have unmet dependencies|/usr/lib/aarch64-linux-gnu|-ubuntu smp"
    ),
    _sign("platform", "fedora", "dnf install|yum install|/builddir/build/|-redhat-linux/|mock version: "),
    _sign("platform", "suse", "zypper |-suse-linux/"),
    _sign("platform", "arch", "pacman -s|makepkg|-arch1-", r"^(?!.*(?i:mingw|msys))"),
    _sign("platform", "alpine", "apk add|-alpine-linux-musl"),
    _sign(
        "platform", "macos", "/opt/homebrew/|/library/developer/|/xcode.app/|/usr/local/cellar/|appleclang"
    ),
    _sign("platform", "macos", "/users/", r"(?<![\w:])/Users/\w"),
    _sign("platform", "windows", ":\\|b:/|c:/|d:/|e:/|f:/|g:/|h:/", r"(?<![\w/.:-])[B-Z]:(?:\\{1,2}|/)\w\w"),
    Clue(
        "platform",
        _M,
        "/home/|/usr/lib|/usr/bin/ld|/opt/rocm|/dev/kfd|.so.|gnu/linux",
        r"(?:(?<![\w.\\/-])(?<!\b[A-Za-z]:)|(?<=\s-[IL]))/(?:home|usr|opt|dev)/|\.so\.\d|GNU/L",
        "linux",
    ),
    Clue("arch", _P, "gnu/linux|architecture: ", rf"{_ARCH} GNU/Linux|^Architecture: +{_ARCH}"),
    Clue("arch", _P, 'host: |target: |arch: "', rf'^(?:[Hh]ost|Target): {_ARCH}-|arch: "{_ARCH}'),
    Clue("arch", _I, "/x86_64-linux-gnu/|/aarch64-linux-gnu/", rf"/usr/(?:lib|include)/{_ARCH}-"),
    Clue("arch", _I, "s390x|ppc64le|powerpc64le|riscv64", rf"{_ARCH}-(?:\w+-)?linux|linux[-_/]{_ARCH}"),
    Clue("arch", _M, "s390x|ppc64le|riscv64|aarch64", rf"(?i)\bon (?:an? |my )?(?:linux.)?{_ARCH}"),
    _sign("shell", "powershell", ":\\", r"\bPS [A-Z]:\\[^>]*>"),
    _sign("shell", "cmd", ":\\", r"^(?:\([\w.-]+\) )?[A-Z]:\\[^>:]*>"),
    _sign(
        "shell", "bash", " mingw64 | ucrt64 | msys |/cygdrive/", r"@\S+ (?:MINGW64|UCRT64|MSYS) |/cygdrive/"
    ),
    Clue("rocm_install", _P, "_rocm_sdk_", r"-packages[/\\]+_rocm_sdk_", "wheel"),
    _sign("rocm_install", "wheel", "_rocm_sdk_|rocm-sdk-core|rocm[libraries|rocm[devel"),
    _sign("rocm_install", "wheel", "+rocm", r"\+rocm(?:7\.(?:9|1\d)|1\d\.\d|[\d.]+(?:a|rc)20\d{6})"),
    _sign("rocm_install", "system", "/opt/rocm|amdgpu-install"),
    Clue("arch", _I, "for architecture |build/temp.", rf"(?:for architecture |build/temp\.[\w.-]+-){_ARCH}"),
    Clue("kernel", _P, "linux version | smp ", rf"\bLinux (?:version|\S+) {_V}"),
    Clue(
        "kernel", _I, "build on kernel|initial module for", rf"(?:build on kernel:|initial module for) {_V}"
    ),
    _mention("kernel", "kernel|linux kernel", r"[3-7]\.\d{1,2}(?:\.\d{1,3})?"),
    Clue("compiler", _P, "compiler identification is", r"The (?:C|CXX) compiler identification is (.+)"),
    Clue(
        "compiler",
        _P,
        "compiler for the host machine",
        r"C\+* compiler for the host machine: .*?\((\w+ [\d.]+)",
    ),
    Clue("compiler", _I, "gcc version |clang version ", r"^(?:\w+ )?((?:Apple )?(?:gcc|clang) version \S+)"),
    Clue("compiler", _I, "gcc (|g++ (", rf"^(gcc|g\+\+) \([^)]*\) {_V}"),
    Clue("compiler", _I, "/usr/lib/gcc/", r"/usr/lib/(gcc)/[\w-]+/([\d.]+)/(?:cc1|lto|collect2)"),
    Clue("compiler", _M, "gcc|g++|clang|msvc", "(.+)"),
    Clue("msvc", _P, "optimizing compiler version", rf"Optimizing Compiler Version {_V}"),
    Clue("xcode", _P, "xcode ", rf"^Xcode {_V}$"),
    Clue("xcode", _I, "/xcode_|/xcode-", rf"/Xcode[_-]{_V}\.app"),
    _mention("xcode", "xcode", r"\d\d(?:\.\d){0,2}"),
    Clue(
        "cmake",
        _P,
        "cmake version |are running version",
        rf"^cmake version {_V}|You are running version {_V}",
    ),
    Clue("cmake", _I, "share/cmake-", rf"share/cmake-{_V}/"),
    _mention("cmake", "cmake"),
    Clue(
        "python", _P, "python 3.|python 2.|-- python ", rf"^(?:platform \w+ -- )?Python {_V}(?:$|,| \(| \|)"
    ),
    Clue("python", _P, "set up cpython|python version: ", rf"set up CPython \({_V}|Python version: {_V}"),
    Clue("python", _I, "/python3.|/python2.", r"lib(?:64)?/python([23]\.\d\d?)/"),
    Clue("python", _I, "\\python3", r"\\Python(3)(\d\d?)\\", "{}.{}"),
    _mention("python", "python", r"[23]\.\d\d?(?:\.\d\d?)?"),
    Clue("numpy", _P, "numpy==| numpy-", rf"(?:^\[pip3?\] numpy==|Successfully installed.* numpy-){_V}"),
    Clue("numpy", _P, "cannot be run in", rf"cannot be run in\s+NumPy {_V}", following_lines=1),
    _mention("numpy", "numpy"),
    Clue(
        "torch",
        _P,
        "torch==|pytorch version: | torch-",
        rf"(?i)(?:^\[pip3?\] torch==|pytorch version: |Successfully installed.* torch-){_V}",
    ),
    _mention("torch", "pytorch|torch", r"[12]\.\d\d?(?:\.\d)?"),
    Clue("java", _P, "java version|openjdk version", r"(?:[Jj]ava|openjdk) version:? \"?(\d[\d.]*)"),
    Clue("java", _I, "/jvm/java-|_jdk/", r"(?:/jvm/java-|_jdk/)(\d[\d.]*)"),
    _mention("java", "java|jdk|openjdk", r"\d\d?(?:\.\d+){0,2}"),
    Clue(
        "node",
        _P,
        "node.js v|node -v v|now using node v|node: v|using node@",
        rf"(?:^Node\.js v|node -v v|Now using node v|^node: v|using node@){_V}",
    ),
    _mention("node", "node.js|nodejs|node", r"[12]\d(?:\.\d+){0,2}"),
    Clue("go", _P, "go version go", rf"go version go{_V}"),
    Clue("go", _M, "go 1.|golang", r"\b(?:[Gg]o|[Gg]olang) (1\.\d\d(?:\.\d+)?)"),
    Clue("rust", _P, "rustc 1.|rustc 0.", rf"\brustc {_V}\S* \([0-9a-f]{{7}}|active rustc version is {_V}"),
    _mention("rust", "rustc|rust"),
    Clue("rocm", _I, "/opt/rocm-|\\rocm\\", rf"(?:/opt/rocm-|AMD\\ROCm\\){_V}"),
    Clue("rocm", _I, "+rocm", rf"\d\+rocm{_V}"),
    _mention("rocm", "rocm|hip sdk", r"[1-9]\.\d\d?(?:\.\d)?"),
    Clue(
        "cuda",
        _P,
        "compilation tools, release|found cuda|identification is nvidia",
        rf"(?:tools, release |Found CUDA\w*: .*version \"|CUDA compiler identification is NVIDIA ){_V}",
    ),
    Clue("cuda", _I, "/usr/local/cuda-|\\cuda\\v|/cuda/v", rf"(?:/usr/local/cuda-|Toolkit.CUDA.v){_V}"),
    Clue("cuda", _I, "+cu1", r"\d\+cu(1\d)(\d)\b", "{}.{}"),
    _mention("cuda", "cuda|cuda toolkit", r"(?:[7-9]|1\d)\.\d(?:\.\d)?"),
    Clue("nvidia_driver", _P, "nvidia-smi ", rf"NVIDIA-SMI .*Driver Version: {_V}"),
    Clue("nvidia_driver", _P, "nvrm version", r"NVRM version: .*Kernel Module .*?(\d{3}\.[\d.]+)"),
    _mention("nvidia_driver", "nvidia driver|driver", r"[3-6]\d\d\.\d{2,3}(?:\.\d\d)?"),
    Clue("compute_capability", _P, "with cuda capability", r"with CUDA capability sm_(\d\d?)(\d)", "{}.{}"),
    Clue(
        "compute_capability",
        _P,
        ", compute capability|is of cuda capability",
        r"(?:NVIDIA|Tesla).*(?:, compute capability:?|is of cuda capability) (\d+\.\d)",
    ),
    Clue("gpu", _D, "marketing name:", r"Marketing Name:(.+)"),
    Clue(
        "gpu",
        _D,
        "with cuda capability|is of cuda capability",
        r"(.+) (?:with CUDA|which is of cuda) capability",
    ),
    Clue(
        "gpu",
        _P,
        "device 0: |gpu 0: |device: |board name|card series|device name",
        r"(?i)(?:(?:Device|GPU) 0|Device|Board name|Card series|Device name)(?: \(AMD\))?[:\s]+(.+)",
    ),
    Clue(
        "gpu",
        _P,
        "vga compatible controller|3d controller|display controller",
        r"controller(?: \[\w+\])?: (.+)",
    ),
    Clue("gpu", _P, "   0  nvidia|   0  tesla", r"^\|   0  (.+)"),
    Clue(
        "gpu",
        _M,
        "rx|xt|gre|vega|radeon|r9|w6|w7|wx|mi1|mi2|mi3|mi5|mi6|gtx|rtx|tesla|nvidia|a100|h100|v100",
        "(.+)",
    ),
    Clue("gfx", _P, " gfx", r"^(?:Name|gcnArchName|Device Name):?\s+(gfx\w+)"),
    Clue("gfx", _I, "for gpu arch|amd arch: ", r"(?:for GPU arch ?|AMD arch): (gfx\w+)"),
    Clue("gfx", _M, "gfx", "(.+)"),
    _sign("gpu_vendor", "amd", "rock module is|hsa_status_error|hip error|amdgpu: |/dev/kfd|hiperror"),
    _sign("gpu_vendor", "nvidia", "nvrm: |nvidia-smi has failed|nvcc fatal"),
    _sign(
        "wsl", "yes", "wsl environment detected|microsoft-standard|/usr/lib/wsl/|usecase=wsl|/mnt/c/users/"
    ),
    Clue("wsl", _M, "wsl", r"(?i)\b(?:on|in|under|using|inside|via|with) (?:the |my |a )?WSL", "yes"),
    _sign("container", "yes", "docker run |podman run |docker exec |load build definition from|/__w/"),
    _sign("container", "yes", "singularity exec |apptainer exec |---> running in |failed to solve: "),
    _sign("container", "yes", "root@", r"^root@[0-9a-f]{12}:"),
    Clue(
        "container",
        _M,
        "docker|container",
        r"(?i)\b(?:in|inside|within) (?:an? |the |my )?(?:\S+ )?(?:docker|container)\b",
        "yes",
    ),
    _sign("conda", "yes", "conda3/|conda3\\|miniforge3|mambaforge|/opt/conda/|conda/envs/|conda\\envs\\"),
    _sign("conda", "yes", "conda activate |conda install |conda create |-conda-linux-gnu"),
)
