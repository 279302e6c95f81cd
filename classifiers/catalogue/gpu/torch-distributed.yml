# Starting a PyTorch job with several processes.

- id: torch.no-distributed
  title: This PyTorch build has no torch.distributed
  category: version-mismatch
  priority: exact
  match: {text: "No module named 'torch._C._distributed_c10d'"}
  audience: known-bug
  fix: >-
    Some builds, such as many for ROCm on Windows, leave it out, and a package imports it without checking. The
    traceback names that package. Upgrade it (`transformers`, `diffusers` and `accelerate` have been repaired), or
    uninstall it if it is optional, as `torchao` often is.
  links: [https://github.com/ROCm/TheRock/issues/1202]
  examples:
    match: ["ModuleNotFoundError: No module named 'torch._C._distributed_c10d'; 'torch._C' is not a package"]
    no_match:
      - 'ModuleNotFoundError: No module named ''torch._C'''
      - 'if "No module named ''torch._C._distributed_c10d''" in output:'

- id: nccl.not-built-in
  title: This PyTorch build has no NCCL
  category: configuration
  priority: exact
  match: "Distributed package doesn't have NCCL built.?in"
  audience: setup
  fix: >-
    NCCL exists only in the Linux GPU builds. Use `init_process_group(backend="gloo")`. On Linux, you can install the
    CUDA or ROCm build of PyTorch instead.
  examples:
    match: ["RuntimeError: Distributed package doesn't have NCCL built in"]
    no_match:
      - 'distributed_backend=nccl'
      - 'if "Distributed package doesn''t have NCCL built in" in output:'

- id: torch.no-launcher
  title: The script expects a distributed launcher
  category: configuration
  priority: exact
  match: 'env:// rendezvous: environment variable \w+ expected, but not set'
  audience: setup
  fix: >-
    Start it with `torchrun --nproc_per_node=N script.py`, where N is your number of GPUs, even if that is 1. `torchrun`
    sets `RANK`, `WORLD_SIZE`, `MASTER_ADDR` and `MASTER_PORT`; under another launcher, such as Slurm, set them yourself.
  links: [https://github.com/hzwer/ECCV2022-RIFE/issues/52]
  examples:
    match: ['ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set']
    no_match:
      - '| distributed init (rank 0): env://'
      - 'f"env:// rendezvous: environment variable {name} expected, but not set"'

- id: torch.local-rank-option
  title: The script does not accept the launcher's rank option
  category: version-mismatch
  priority: exact
  match: 'error: unrecognized arguments: --local[-_]rank=\d'
  audience: code
  fix: >-
    `torch.distributed.launch` now passes `--local-rank`, where it once passed `--local_rank`. Accept both, with
    `parser.add_argument("--local-rank", "--local_rank", type=int, default=0)`. Or start with `torchrun`, which passes
    neither, and read `os.environ["LOCAL_RANK"]`.
  links: [https://github.com/huggingface/pytorch-image-models/issues/1724]
  examples:
    match: ['train.py: error: unrecognized arguments: --local-rank=0']
    no_match:
      - 'train.py: error: unrecognized arguments: --rank=0'
      - 'train.py: error: unrecognized arguments: --local-rank-file=ranks.txt'

- id: torch.port-in-use
  title: Another job holds the port for distributed training
  category: network
  priority: exact
  match: '(?i)The server socket has failed to listen on any local network address.{0,200}address already in use'
  audience: setup
  fix: >-
    Stop the processes left from an earlier run, or give this job a port of its own: `--master_port=29501` before the
    script's name for `torchrun` and DeepSpeed, or `--main_process_port` for Accelerate.
  links: [https://github.com/meta-pytorch/torchtune/issues/392]
  examples:
    match: ['DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, code: -98, name: EADDRINUSE, message: address already in use']
    no_match:
      - '[c10d] The server socket has failed to listen on [::]:29500 (errno: 97 - Address family not supported by protocol).'
      - 'if "The server socket has failed to listen on any local network address. port: 29500, code: -98, name: EADDRINUSE, message: address already in use" in output:'

- id: torch.no-libuv
  title: This PyTorch build lacks libuv, which distributed jobs use by default
  category: configuration
  priority: exact
  match: 'use_libuv was requested but PyTorch was buil[dt] without libuv support'
  audience: known-bug
  fix:
    - fix: Run `export USE_LIBUV=0`, or add `?use_libuv=0` to `init_method`. PyTorch uses libuv by default, but some Windows builds lack it.
      check: The script calls `init_process_group` itself. `torchrun` may ignore the variable
    - fix: Train in one process. With Accelerate, run `accelerate config` and choose a single GPU.
      check: You do not need several GPUs
    - fix: Run under WSL.
      check: The error comes from `torchrun`
  links: [https://github.com/kohya-ss/musubi-tuner/issues/100]
  examples:
    match: ['RuntimeError: use_libuv was requested but PyTorch was build without libuv support']
    no_match:
      - 'return TCPStore(hostname, port, use_libuv=use_libuv)'
      - 'if "use_libuv was requested but PyTorch was build without libuv support" in output:'

- id: torch.ddp-unused-parameters
  title: Some parameters got no gradient in distributed training
  category: configuration
  priority: exact
  match: {text: 'RuntimeError: Expected to have finished reduction in the prior iteration'}
  audience: setup
  fix: >-
    Run with `TORCH_DISTRIBUTED_DEBUG=DETAIL` to see their names, and freeze those that the loss never uses. If that
    varies between steps, pass `find_unused_parameters=True`; gradient checkpointing then needs `use_reentrant=False`.
  links: [https://github.com/huggingface/accelerate/issues/2017]
  examples:
    match: ['RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.']
    no_match:
      - 'Warning: find_unused_parameters=True was specified in DDP constructor'
      - 'if "RuntimeError: Expected to have finished reduction in the prior iteration" in output:'

- id: torch.ddp-gradient-twice
  title: A parameter got its gradient twice in distributed training
  category: configuration
  priority: exact
  match: {text: 'RuntimeError: Expected to mark a variable ready only once'}
  audience: setup
  fix:
    - fix: Turn off `find_unused_parameters` (in Transformers, `ddp_find_unused_parameters`), or checkpoint with `use_reentrant=False`.
      check: Gradient checkpointing is on
    - fix: Use the parameter only inside the wrapped model's `forward`.
      check: The loss reads it directly. `TORCH_DISTRIBUTED_DEBUG=DETAIL` gives its name
  links: [https://github.com/huggingface/transformers/issues/15191]
  examples:
    match: ['RuntimeError: Expected to mark a variable ready only once.']
    no_match:
      - 'Warning: find_unused_parameters=True was specified in DDP constructor'
      - 'if "RuntimeError: Expected to mark a variable ready only once" in output:'

- id: torch.worker-failed
  title: The launcher reports that a worker failed
  category: crash
  role: cascade
  match: {any: ['elastic\.multiprocessing\.errors\.ChildFailedError', 'failed \(exitcode: [12]\) local_rank: \d']}
  examples:
    match: ['torch.distributed.elastic.multiprocessing.errors.ChildFailedError:']
    no_match: ['ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 10)']
