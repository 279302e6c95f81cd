"""GPU remedies fit the reporter's set-up, and the bot asks when a missing fact would decide."""

import pytest

from classifiers import diagnose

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
