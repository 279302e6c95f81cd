"""GPU remedies fit the reporter's set-up, and the bot asks when a missing fact would decide."""

import re
from pathlib import Path

import pytest

import classifiers
from classifiers import diagnose
from classifiers.signatures.builtin import builtin_catalogue

INIT = (
    "Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources."
)
FAULT = (
    "Memory access fault by GPU node-1 (Agent handle: 0x5600) on address 0x7f00. Reason: Page not present."
)
OVERRIDDEN = f"$ HSA_OVERRIDE_GFX_VERSION=10.3.0 ./app\n{FAULT}"
NO_CODE = "RuntimeError: HIP error: invalid device function"
DKMS = (
    "Building module amdgpu\nError! Bad return status for module build on kernel: 6.14.0-24-generic (x86_64)"
)
NOT_LOADED = "ROCk module is NOT loaded, possibly no GPU devices"
NO_IMAGE = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
NO_CUBLAS = "ImportError: libcublas.so.12: cannot open shared object file: No such file or directory"


def cause(log, **facts):
    return diagnose(f"```\n{log}\n```", facts=facts).cause


@pytest.mark.parametrize(
    ("log", "words", "fits", "rules_out"),
    [
        (INIT, "PCIe atomics", {"gfx": "gfx803"}, {"gfx": "gfx906"}),
        (INIT, "supported list", {"gfx": "gfx802"}, {"gfx": "gfx1100"}),
        (FAULT, "Vulkan back end", {"gfx": "gfx803"}, {"gfx": "gfx942"}),
        (OVERRIDDEN, "Unset it", {"gfx": "gfx1100"}, {"gfx": "gfx1031"}),
        (NO_CODE, "Hide the other GPU", {"gfx": "gfx1100"}, {"gfx": "gfx90a"}),
        (NO_CODE, "VERSION=10.3.0", {}, {"gfx": "gfx1100"}),
        (DKMS, "6.4.2", {"rocm": "6.4.1"}, {"rocm": "7.0"}),
        (NOT_LOADED, "modprobe", {"platform": "debian"}, {"platform": "windows"}),
        (NO_IMAGE, "cu126", {"compute_capability": "6.1"}, {"compute_capability": "12.0"}),
        (NO_CUBLAS, "LD_LIBRARY_PATH", {"gpu_vendor": "nvidia"}, {"gpu_vendor": "amd", "rocm": "6.4"}),
    ],
)
def test_a_remedy_is_dropped_where_the_environment_rules_it_out(log, words, fits, rules_out):
    log += "\nrocm" * ("gpu_vendor" in rules_out)

    assert words in cause(log, **fits).fix
    assert words not in cause(log, **rules_out).fix


@pytest.mark.parametrize(
    ("log", "fact", "value"),
    [
        (INIT, "gfx", "gfx803"),
        (FAULT, "gfx", "gfx1100"),
        (NO_CODE, "gfx", "gfx1031"),
        (DKMS, "rocm", "6.4.1"),
        (NO_IMAGE, "compute_capability", "8.6"),
    ],
)
def test_a_fact_is_wanted_only_while_it_is_unknown(log, fact, value):
    assert fact in cause(log).deciding_facts
    assert fact not in cause(log, **{fact: value}).deciding_facts


def test_pytorchs_cuda_wording_on_an_amd_gpu_gets_no_nvidia_advice():
    finding = cause(f"{NO_IMAGE}\nSearch for `hipErrorNoBinaryForGpu' in the HIP documentation")

    assert finding.signature == "rocm.torch-kernels-missing"


def test_group_membership_is_blamed_only_if_sudo_did_not_fail_too():
    works = f"$ rocminfo\n{INIT}\n$ sudo rocminfo\nHSA Agents"
    fails = f"$ sudo rocminfo\nuser is member of video group\n{INIT}"

    assert cause(works).fix.startswith("Run `sudo usermod")
    assert "usermod" not in cause(fails).fix


def test_an_integrated_gpu_is_not_blamed_when_rocblas_names_a_discrete_one():
    line = "rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek"

    assert "Hide the integrated GPU" in cause(f"{line} for GPU arch : gfx1036").fix
    assert "Hide the integrated GPU" not in cause(f"{line} for GPU arch : gfx906").fix


def test_wsl_gets_no_advice_about_the_kernel_driver():
    assert cause(f"WSL environment detected.\n{INIT}").signature == "rocm.wsl-init-failed"


def test_a_missing_rounding_mode_is_not_taken_for_mismatched_device_libraries():
    line = "lld: error: undefined hidden symbol: __ocml_"

    assert "`_rn`" in cause(f"{line}div_rtz_f32").fix
    assert "rocm-device-libs" in cause(f"{line}sqrt_f32").fix


NO_HEADER = "main.cpp:1:10: fatal error: hip/hip_runtime.h: No such file or directory"
NO_JAX = "RuntimeError: Unable to initialize backend 'gpu': no known backends"
CONFLICT = "trying to overwrite '/opt/amdgpu/share/libdrm/amdgpu.ids', which is also in package "
NO_CUDNN = "Error: libcudnn_ops_infer.so.{}: cannot open shared object file"
OLD_TORCH = "NVIDIA GPU with CUDA capability {} is not compatible with the current PyTorch installation."
OUT_OF_MEMORY = (
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.64 GiB "
    "of which 12.00 MiB is free. Of the allocated memory {} is allocated by PyTorch, and {} is reserved by PyTorch "
    "but unallocated."
)


@pytest.mark.parametrize(
    ("log", "facts", "leads_with", "never"),
    [
        (NO_CODE, {"gfx": "gfx1103"}, "torch[device-gfx1103]", "HSA_OVERRIDE"),
        (NO_CODE, {"gfx": "gfx1031", "rocm": "7.10"}, "VERSION=10.3.0", "11.0.0"),
        (NO_CODE, {"gfx": "gfx803"}, "--offload-arch=gfx803", "device-gfx803"),
        (FAULT, {}, "AMD_LOG_LEVEL=3", "OEM"),
        (FAULT, {"gfx": "gfx1151", "kernel": "6.17.0"}, "OEM", "Vulkan"),
        (FAULT, {"gfx": "gfx1151", "platform": "windows"}, "AMD_LOG_LEVEL=3", "linux-firmware"),
        (NO_HEADER, {"rocm_install": "wheel"}, "rocm-sdk path --root", "/opt/rocm"),
        (NO_JAX + "\nRadeon RX 7900 XTX", {"gpu_vendor": "amd"}, "jax-rocm7-plugin", "cuda"),
        (NO_JAX, {"gpu_vendor": "nvidia"}, "jax[cuda13]", "rocm"),
        (CONFLICT + "libdrm-amdgpu1 2.4", {}, "leave that installed", "Uninstall"),
        (CONFLICT + "rocm-core6.1.0 6.1", {}, "Uninstall the older", "apt remove"),
        ("amdgpu: probe of 0000:03:00.0 failed with error -12", {}, "Above 4G", "CSM"),
        ("amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init", {}, "linux-firmware", "CSM"),
        (NO_CUDNN.format(8), {}, "cu12==8.*", "==9"),
        (NO_CUDNN.format(9), {}, "cu12==9.*", "cuDNN 8"),
        (OLD_TORCH.format("sm_61"), {}, "torch<2.15", "cu128"),
        (OLD_TORCH.format("sm_120"), {}, "cu128", "cu126"),
        ("OSError: libtorchaudio.so: undefined symbol: _ZN2at4_ops", {}, "all later releases", "torchvision"),
        ("E: Unable to locate package amdrocm-core-sdk", {}, "Core SDK's own repository", "amdgpu-install"),
        (OUT_OF_MEMORY.format("300.00 MiB", "2.00 MiB"), {}, "other programs", "expandable"),
        (OUT_OF_MEMORY.format("15.00 GiB", "8.00 GiB"), {}, "expandable_segments", "other programs"),
        (
            'CMake Error:\nHIP_ARCHITECTURES is empty for target "a".',
            {"gfx": "gfx803"},
            "URES=gfx803",
            "1100",
        ),
        ("ERROR: No matching distribution found for cupy", {"gpu_vendor": "amd"}, "cupy-rocm", "cuda12x"),
    ],
)
def test_the_remedy_that_fits_leads(log, facts, leads_with, never):
    fix = cause(log, **facts).fix

    assert leads_with in fix.partition("<details>")[0]
    assert never not in fix


def test_a_gpu_that_is_simply_full_gets_no_advice():
    assert cause(OUT_OF_MEMORY.format("23.00 GiB", "20.00 MiB")).fix is None


def test_another_lines_reason_does_not_choose_the_remedy():
    log = "Unable to open /dev/kfd read-write: Cannot allocate memory\nLast year it said read-write: Bad address"

    assert "cwsr_enable" not in cause(log).fix


def test_every_version_fact_has_a_dated_source():
    claim = re.compile(
        r"\b(?:ROCm|CUDA|PyTorch|Linux|MKL|CMake|glibc|TensorFlow|Triton|torchaudio|SDK|[Dd]river|Studio) \d"
    )
    unsourced = []
    for path in (Path(classifiers.__file__).parent / "catalogue/gpu").glob("*.yml"):
        for block in re.split(r"(?m)^- id: ", path.read_text(encoding="utf-8"))[1:]:
            signature = builtin_catalogue().signatures[block.split()[0]]
            texts = " ".join(text for remedy in signature.remedies for text in remedy.texts.values())
            if claim.search(texts) and not re.search(r"# Source \(20\d\d-\d\d-\d\d\): \S", block):
                unsourced.append(signature.id)

    assert not unsourced
