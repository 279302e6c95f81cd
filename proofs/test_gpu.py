"""HIP and CUDA builds. They only compile and link, so they need no GPU."""

import pytest

KERNEL = "__global__ void fill(int *out) { out[threadIdx.x] = 1; }\nint main() {}\n"
HIP = "#include <hip/hip_runtime.h>\n"
CALLER = (
    "extern __device__ int answer();\n__global__ void fill(int *out) { *out = answer(); }\nint main() {}\n"
)
CALLEE = "__device__ int answer() { return 42; }\n"
HIP_HOST_CODE = (
    "#include <hip/hip_runtime_api.h>\nint main() { void *memory; return hipMalloc(&memory, 1); }\n"
)

# With nvcc installed too, hipcc would hand the build to it.
HIPCC = "HIP_PLATFORM=amd hipcc --offload-arch=gfx906"


@pytest.mark.proves("hip.unknown-target")
@pytest.mark.needs("hipcc")
def test_removing_a_target_that_the_compiler_does_not_know(project):
    project.write({"fill.hip": HIP + KERNEL})
    build = f"{HIPCC} --offload-arch=gfx1999 -c fill.hip"

    fix = project.fails(build)

    assert "remove the target" in fix
    project.passes(build.replace(f"--offload-arch={fix.code('gfx')}", ""))


@pytest.mark.proves("hip.platform-undefined")
@pytest.mark.needs("hipcc", "g++")
def test_defining_the_hip_platform(project):
    project.write({"main.cpp": HIP_HOST_CODE})

    fix = project.fails("g++ -c main.cpp")

    project.passes(f"g++ {fix.code('-D')} -c main.cpp")


@pytest.mark.proves("hip.runtime-not-linked")
@pytest.mark.needs("hipcc", "g++")
def test_linking_the_hip_runtime(project):
    project.write({"main.cpp": HIP_HOST_CODE})
    build = "g++ -D__HIP_PLATFORM_AMD__ main.cpp"

    fix = project.fails(build)

    project.passes(f"{build} {fix.code('-L')}")


@pytest.mark.proves("hip.wrong-compiler")
@pytest.mark.needs("hipcc", "g++")
def test_compiling_hip_with_hipcc(project):
    project.write({"fill.cpp": HIP + KERNEL})
    arguments = "--offload-arch=gfx906 -c fill.cpp"

    fix = project.fails(f"g++ {arguments}")

    compiler = fix.step(r"Compile with `(\w+)`")
    project.passes(f"HIP_PLATFORM=amd {compiler} {arguments}")


@pytest.mark.proves("hip.host-hardening-flag")
@pytest.mark.needs("hipcc")
def test_keeping_a_hardening_flag_to_the_host(project):
    project.write({"fill.hip": HIP + KERNEL})

    fix = project.fails(f"{HIPCC} -fcf-protection -c fill.hip")

    project.passes(f"{HIPCC} {fix.code('-Xarch')} -fcf-protection -c fill.hip")


@pytest.mark.proves("hip.device-symbol-undefined", "hip.device-link-missing")
@pytest.mark.needs("hipcc", "g++")
def test_linking_hip_device_code_across_files(project):
    project.write({"fill.hip": HIP + CALLER, "answer.hip": HIP + CALLEE})

    fix = project.fails(f"{HIPCC} -c fill.hip answer.hip")
    project.passes(f"{HIPCC} {fix.code('-fgpu')} -c fill.hip answer.hip")

    fix = project.fails("g++ fill.o answer.o -lamdhip64")
    project.passes(f"{HIPCC} {fix.code('-fgpu-rdc --')} fill.o answer.o")


@pytest.mark.proves("nvcc.unsupported-architecture:2")
@pytest.mark.needs("nvcc")
def test_choosing_an_architecture_that_the_toolkit_accepts(project):
    project.write({"fill.cu": KERNEL})

    fix = project.fails("nvcc -arch=sm_20 -c fill.cu")

    assert "CUDA 9.0 dropped" in fix
    accepted = project.run(fix.code("nvcc --list")).stdout.split()[0]
    project.passes(f"nvcc {fix.code('-arch')}={accepted} -c fill.cu")


@pytest.mark.proves("nvcc.host-flag")
@pytest.mark.needs("nvcc")
def test_forwarding_a_flag_to_the_host_compiler(project):
    project.write({"fill.cu": KERNEL})

    fix = project.fails("nvcc -fPIC -c fill.cu")

    project.passes(f"nvcc {fix.code('-Xcompiler')} -c fill.cu")


@pytest.mark.proves("nvcc.target-too-old")
@pytest.mark.needs("nvcc")
def test_raising_the_architecture_for_a_newer_instruction(project):
    project.write({"copy.cu": '__global__ void copy() { asm("cp.async.commit_group;"); }\n'})

    fix = project.fails("nvcc -arch=sm_75 -c copy.cu")

    project.passes(f"nvcc {fix.code('-arch=')} -c copy.cu")


@pytest.mark.proves("nvcc.device-symbol-undefined")
@pytest.mark.needs("nvcc")
def test_linking_cuda_device_code_across_files(project):
    project.write({"fill.cu": CALLER, "answer.cu": CALLEE})

    fix = project.fails("nvcc fill.cu answer.cu")

    project.passes(f"nvcc {fix.code('-rdc')} fill.cu answer.cu")


@pytest.mark.proves("nvcc.extended-lambda")
@pytest.mark.needs("nvcc")
def test_allowing_device_lambdas(project):
    project.write({"map.cu": "void map() { auto step = [] __device__ () {}; (void)step; }\n"})

    fix = project.fails("nvcc -c map.cu")

    project.passes(f"nvcc {fix.code('--extended')} -c map.cu")


@pytest.mark.proves("nvcc.compiled-as-host-code:2")
@pytest.mark.needs("nvcc")
def test_compiling_a_cpp_file_as_cuda(project):
    project.write({"fill.cpp": KERNEL})

    fix = project.fails("nvcc -c fill.cpp")

    project.passes(f"nvcc {fix.code('-x')} -c fill.cpp")


@pytest.mark.proves("nvcc.header-not-found", "nvcc.runtime-not-linked")
@pytest.mark.needs("/usr/local/cuda/bin/nvcc", "g++")
def test_building_cuda_host_code_with_gcc(project):
    project.write({"main.cpp": "#include <cuda_runtime.h>\nint main() { return cudaDeviceSynchronize(); }\n"})

    fix = project.fails("g++ -c main.cpp")
    project.passes(f"g++ {fix.code('-I')} -c main.cpp")

    fix = project.fails("g++ main.o")
    project.passes(f"g++ main.o {fix.code('-L')}")


@pytest.mark.proves("nvcc.cmake-compiler-not-found:2")
@pytest.mark.needs("/usr/local/cuda/bin/nvcc")
def test_putting_the_toolkit_on_the_path(project):
    project.write({"fill.cu": KERNEL})
    project.env["PATH"] = "/usr/bin:/bin"
    if project.run("command -v nvcc").returncode == 0:
        pytest.skip("nvcc is in /usr/bin")

    fix = project.fails("nvcc -c fill.cu")

    project.passes(f"{fix.code('export')} && nvcc -c fill.cu")


@pytest.fixture
def cuda_13(project):
    if "release 13." not in project.run("nvcc --version").stdout:
        pytest.skip("nvcc is not from CUDA 13")


@pytest.mark.proves("nvcc.api-removed-in-13:2")
@pytest.mark.usefixtures("cuda_13")
def test_replacing_a_function_that_cuda_13_removed(project):
    project.write({"main.cu": "int main() { return cudaThreadSynchronize(); }\n"})

    fix = project.fails("nvcc -c main.cu")

    project.replace("main.cu", "cudaThreadSynchronize", fix.step(r"`cudaThreadSynchronize` with `(\w+)`"))
    project.passes("nvcc -c main.cu")


@pytest.mark.proves("nvcc.arguments-changed-in-13")
@pytest.mark.usefixtures("cuda_13")
def test_creating_a_context_with_cuda_13(project):
    call = "cuCtxCreate(&context, flags, device)"
    project.write(
        {
            "start.cpp": f"#include <cuda.h>\nCUcontext context;\nvoid start(int flags, int device) {{ {call}; }}\n"
        }
    )

    fix = project.fails("nvcc -c start.cpp")

    project.replace("start.cpp", call, fix.code("cuCtxCreate"))
    project.passes("nvcc -c start.cpp")


@pytest.mark.proves("nvcc.arguments-changed-in-13:2")
@pytest.mark.usefixtures("cuda_13")
@pytest.mark.parametrize("name", ["move.cu", "move.cpp"])
def test_prefetching_with_cuda_13(project, name):
    call = "cudaMemPrefetchAsync(pointer, size, device, stream);"
    head = "#include <cuda_runtime.h>\nvoid move(void *pointer, size_t size, int device, cudaStream_t stream) {\n"
    project.write({name: f"{head}{call}\n}}\n"})

    fix = project.fails(f"nvcc -c {name}")

    guard, location, new_call = (fix.code(start) for start in ("#if", "cudaMemLocation ", "cudaMemPrefetch"))
    project.replace(name, call, f"{guard}\n{location} {new_call};\n#else\n{call}\n#endif")
    project.passes(f"nvcc -c {name}")


@pytest.mark.proves("nvcc.arguments-changed-in-13:3")
@pytest.mark.usefixtures("cuda_13")
def test_adding_graph_edges_with_cuda_13(project):
    call = "cudaGraphAddDependencies(graph, from, to, count)"
    head = "void join(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, size_t count)"
    project.write({"join.cu": f"{head} {{ {call}; }}\n"})

    fix = project.fails("nvcc -c join.cu")

    project.replace("join.cu", call, fix.code("cudaGraphAdd"))
    project.passes("nvcc -c join.cu")


@pytest.mark.proves("nvcc.nvtx-removed")
@pytest.mark.usefixtures("cuda_13")
def test_moving_to_nvtx_3(project):
    project.write({"main.cu": '#include <nvToolsExt.h>\nint main() { nvtxMarkA("start"); }\n'})

    fix = project.fails("nvcc main.cu")

    project.replace("main.cu", "<nvToolsExt.h>", fix.code("<nvtx3"))
    project.passes("nvcc main.cu")


@pytest.mark.proves("nvcc.needs-cxx17")
@pytest.mark.usefixtures("cuda_13")
def test_raising_the_standard_for_thrust(project):
    project.write({"pair.cu": "#include <thrust/pair.h>\n"})

    fix = project.fails("nvcc -std=c++14 -c pair.cu")

    project.passes(f"nvcc {fix.code('-std')} -c pair.cu")


@pytest.mark.proves("nvcc.cccl-moved")
@pytest.mark.usefixtures("cuda_13")
@pytest.mark.needs("/usr/local/cuda/bin/nvcc", "g++")
def test_finding_thrust_in_its_new_folder(project):
    project.write({"pair.cpp": "#include <thrust/pair.h>\n"})
    build = "g++ -std=c++17 -I/usr/local/cuda/include -c pair.cpp"

    fix = project.fails(build)

    project.passes(f"{build} {fix.code('-I')}")
