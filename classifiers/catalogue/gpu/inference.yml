# Running models with vLLM, llama.cpp, Ollama and ComfyUI.

- id: vllm.kv-cache-too-small
  title: The model leaves too little GPU memory for its context
  category: resources
  priority: exact
  match:
    any:
      - 'is larger than the maximum number of tokens that can be stored in KV cache'
      - 'KV cache is needed, which is larger than the available KV cache memory'
      - 'No available memory for the cache blocks'
  audience: setup
  fix: >-
    Lower `--max-model-len`, or raise `--gpu-memory-utilization` towards 0.95 if nothing else uses the GPU. Otherwise use
    a quantised model, or more GPUs with `--tensor-parallel-size`.
  examples:
    match: ["ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (8192)."]
    no_match:
      - 'GPU KV cache size: 81,920 tokens'
      - 'if "is larger than the maximum number of tokens that can be stored in KV cache" in output:'

- id: vllm.memory-in-use
  title: Less GPU memory is free than vLLM wants to reserve
  category: resources
  priority: exact
  match: {text: 'on startup is less than desired GPU memory utilization'}
  audience: setup
  fix: >-
    `--gpu-memory-utilization` is a share of the GPU's whole memory, not of what is free. Stop the other programs on
    that GPU, including workers left from an earlier run, or lower it below the free share that the message shows.
  links: [https://github.com/vllm-project/vllm/issues/25837]
  examples:
    match: ['ValueError: Free memory on device (10.0/24.0 GiB) on startup is less than desired GPU memory utilization (0.9, 21.6 GiB).']
    no_match:
      - 'the current vLLM instance can use total_gpu_memory (24.00GiB) x gpu_memory_utilization (0.90) = 21.60GiB'
      - 'if "on startup is less than desired GPU memory utilization" in output:'

- id: vllm.no-platform
  title: vLLM found no device that this build supports
  category: configuration
  priority: specific
  match: {text: 'RuntimeError: Failed to infer device type'}
  audience: setup
  fix:
    - fix: Make the GPU visible, in a container with `--gpus all`. `VLLM_LOGGING_LEVEL=DEBUG` shows why detection failed.
      check: '`nvidia-smi` fails in the same place'
      unless: {facts: {gpu_vendor: amd}}
    - fix: Install vLLM's ROCm build and the `amdsmi` package of your ROCm release. The default wheel is for CUDA.
      check: Your GPU is from AMD
      unless: {facts: {gpu_vendor: nvidia}}
    - fix: Install vLLM's CPU build.
      check: The machine has no GPU
      unless: {facts: {gpu_vendor: [amd, nvidia]}}
  links: [https://github.com/vllm-project/vllm/pull/14200]
  examples:
    match: ['RuntimeError: Failed to infer device type']
    no_match:
      - 'Automatically detected platform cuda.'
      - 'if "RuntimeError: Failed to infer device type" in output:'

- id: vllm.heads-not-divisible
  title: The model cannot be split over this number of GPUs
  category: configuration
  priority: exact
  match: 'Total number of attention heads \((?P<heads>\d+)\) must be divisible by tensor parallel size'
  audience: setup
  fix: Set `--tensor-parallel-size` to a number that divides {heads}. To use the other GPUs too, add `--pipeline-parallel-size`.
  examples:
    match: ['ValueError: Total number of attention heads (32) must be divisible by tensor parallel size (3).']
    no_match:
      - 'tensor_parallel_size=3, pipeline_parallel_size=1'
      - 'f"Total number of attention heads ({heads}) must be divisible by tensor parallel size"'

- id: vllm.aiter-unknown-gpu
  title: This AITER is too old to know the GPU
  category: unsupported-hardware
  priority: exact
  match: 'Get GPU arch from rocminfo failed .{0,10}Unknown GPU architecture'
  audience: known-bug
  fix: >-
    Use a newer vLLM image, or update AITER and vLLM. Older builds stop on Radeon GPUs that AITER did not list,
    even with `VLLM_ROCM_USE_AITER=0`. AITER has since added RDNA targets, and vLLM no longer imports it where it is
    unsupported.
  # Source (2025-12-15): https://github.com/ROCm/aiter/pull/1647
  # Source (2025-12-18): https://github.com/vllm-project/vllm/pull/30952
  links: [https://github.com/ROCm/ROCm/issues/5680]
  examples:
    match: ['RuntimeError: Get GPU arch from rocminfo failed "Unknown GPU architecture: gfx1102."']
    no_match:
      - '[aiter] import module_aiter_enum'
      - 'if ''Get GPU arch from rocminfo failed "Unknown GPU architecture'' in output:'

- id: model.unknown-architecture
  title: The runtime does not know this model's architecture
  category: version-mismatch
  priority: specific
  match:
    any:
      - "error loading model.{0,60}unknown (?:model architecture|pre-tokenizer type): '"
      - 'Model architectures \[.{1,200}\] are not supported for now'
  audience: setup
  fix:
    - fix: Update the library that loads the model (llama.cpp or vLLM), or the application that bundles it.
      check: The model is newer than your version
    - fix: Use the runtime that the model's page names. Not every architecture is supported, and some files are made for one fork.
      check: The newest version fails too
  examples:
    match:
      - "llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'acme2'"
      - "ValueError: Model architectures ['AcmeForCausalLM'] are not supported for now."
    no_match:
      - 'llama_model_loader: - kv   0: general.architecture str = llama'
      - 'if "error loading model: error loading model architecture: unknown model architecture: ''" in output:'

- id: model.file-damaged
  title: A model file is incomplete or of another format
  category: configuration
  priority: specific
  match:
    any:
      - 'Error while deserializing header: (?:HeaderToo(?:Large|Small)|header too (?:large|small)|MetadataIncompleteBuffer|incomplete metadata|InvalidHeader)'
      - 'data is not within the file bounds, model is corrupted or incomplete'
      - 'gguf_init_from_\w+: invalid magic'
      - 'PytorchStreamReader failed reading zip archive: failed finding central directory'
  audience: setup
  fix: >-
    Compare the file's size or SHA-256 with its source, and download it again. A file of a few hundred bytes is a Git LFS
    pointer (run `git lfs pull`) or an error page. If it is whole, it is in another format than the loader expects, and
    renaming does not convert it.
  links: [https://github.com/kijai/ComfyUI-LuminaWrapper/issues/21]
  examples:
    match:
      - 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
      - "llama_model_load: error loading model: tensor 'output.weight' data is not within the file bounds, model is corrupted or incomplete"
    no_match:
      - 'Loading safetensors checkpoint shards: 100% Completed'
      - 'if "Error while deserializing header: HeaderTooLarge" in output:'

- id: llama-cpp.option-renamed
  title: llama.cpp's build has changed since this guide was written
  category: version-mismatch
  priority: exact
  match:
    any:
      - 'LLAMA_CUBLAS is deprecated(?: and will be removed|, use GGML_CUDA)'
      - 'The Makefile build (?:is deprecated|has been replaced by CMake)'
  when: {absent: ['Use LLAMA_CUDA instead']}  # that one was only a warning
  audience: setup
  fix: >-
    llama.cpp now builds only with CMake, and its options start with `GGML_`. Unset `LLAMA_CUBLAS`, and run
    CMake in a fresh folder. With NVIDIA, the option is `-DGGML_CUDA=ON`. With AMD, it is `-DGGML_HIP=ON`. For
    llama-cpp-python, put the same option in `CMAKE_ARGS`.
  examples:
    match: ["CMake Error at CMakeLists.txt:90 (message):\nLLAMA_CUBLAS is deprecated and will be removed in the future."]
    no_match: ["LLAMA_CUBLAS is deprecated and will be removed in the future.\nUse LLAMA_CUDA instead"]

- id: llama-cpp.rocm-too-old
  title: This llama.cpp needs a newer ROCm
  category: version-mismatch
  priority: exact
  match: 'At least ROCM/HIP V(?P<version>\d+\.\d+) is required'
  audience: setup
  fix: >-
    Install ROCm {version} or later. If you have it, CMake found an older HIP first, often the distribution's
    `libamdhip64-dev`: configure a fresh build folder with `-DCMAKE_PREFIX_PATH="{rocm.root}"`.
    `-DGGML_VULKAN=ON` needs no ROCm.
  links: [https://github.com/ggml-org/llama.cpp/pull/15296]
  examples:
    match: ['At least ROCM/HIP V6.1 is required']
    no_match:
      - '-- HIP and hipBLAS found'
      - 'message(FATAL_ERROR "At least ROCM/HIP V${minimum} is required")'

- id: ollama.model-too-large
  title: The model does not fit in memory
  category: resources
  priority: specific
  match: 'model requires more system memory \([^)]{1,20}\) than is available'
  audience: setup
  fix: >-
    Use a smaller or more strongly quantised model, or lower the context length (`num_ctx`) and `OLLAMA_NUM_PARALLEL`.
    Under Docker Desktop or WSL, raise the virtual machine's memory limit.
  examples:
    match: ['Error: model requires more system memory (20.0 GiB) than is available (12.0 GiB)']
    no_match:
      - 'msg="system memory" total="32.0 GiB" free="12.0 GiB"'
      - 'model requires more system memory than is available, retrying with fewer layers'

- id: comfyui.model-not-listed
  title: The workflow names a model file that ComfyUI does not have
  category: missing-dependency
  priority: specific
  match: 'Value not in list: (?:ckpt|unet|vae|lora|clip|control_net|model)_name\d?: '
  audience: setup
  fix: >-
    Put the file in its folder under `ComfyUI/models`, refresh the page, and choose it again in the loader node. A
    workflow stores the exact name, subfolder included, from the machine that saved it.
  examples:
    match: ["- Value not in list: ckpt_name: 'base.safetensors' not in []"]
    no_match:
      - '- Value not in list: sampler_name: ''acme'' not in [''euler'']'
      - 'if "Value not in list: ckpt_name:" in output:'

- id: comfyui.optional-backend
  title: ComfyUI lists an optional back end that it will not use
  category: configuration
  role: harmless
  priority: exact
  match: {text: 'Found comfy_kitchen backend'}
  examples:
    match: ['Found comfy_kitchen backend triton: {''available'': False, ''unavailable_reason'': "ImportError: No module named ''triton''"}']
    no_match:
      - 'ModuleNotFoundError: No module named ''comfy_kitchen'''
      - 'if "Found comfy_kitchen backend" in output:'
