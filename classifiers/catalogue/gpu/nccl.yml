# NCCL, and RCCL, which prints the same messages.

- id: nccl.shared-memory
  title: NCCL ran out of shared memory
  category: resources
  priority: exact
  match:
    any:
      - 'Error while (?:creating|attaching to) shared memory segment (?:/dev/shm/)?[nr]ccl-'
      - 'failed to extend /dev/shm/[nr]ccl-'
      - 'NCCL WARN Call to posix_fallocate failed'
  supersedes: [nccl.failed, nccl.system-error]
  audience: setup
  fix: >-
    Docker gives `/dev/shm` only 64 MB. Start the container with `--shm-size=8g` or `--ipc=host`. On Kubernetes, mount
    an `emptyDir` with `medium: Memory` at `/dev/shm`.
  examples:
    match: ['NCCL WARN Error while creating shared memory segment /dev/shm/nccl-a1B2c3 (size 9637888)']
    no_match:
      - 'NCCL INFO Channel 00 : 0[0] -> 1[1] via SHM/direct/direct'
      - 'if "Error while creating shared memory segment /dev/shm/nccl-" in output:'

- id: nccl.duplicate-gpu
  title: Two ranks use the same GPU
  category: configuration
  priority: exact
  match: 'Duplicate GPU detected ?: rank \d+ and rank \d+'
  supersedes: [nccl.failed, nccl.system-error]
  audience: setup
  fix: >-
    Each process needs its own GPU. Call `torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))` before the first
    collective, and keep `--nproc_per_node` at or below the number of visible GPUs.
  examples:
    match: ['Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000']
    no_match:
      - 'NCCL INFO comm 0x5600 rank 0 nranks 2 cudaDev 0 - Init COMPLETE'
      - 'WARN("Duplicate GPU detected : rank %d and rank %d both on CUDA device %lx")'

- id: nccl.network-interface
  title: NCCL cannot reach the other ranks
  category: network
  priority: specific
  match:
    any:
      - 'Bootstrap ?: no socket interface found'
      - 'socket(?:StartConnect|PollConnect): [Cc]onnect (?:to \S+ )?(?:failed|returned)(?!.{0,100}retrying)'
  supersedes: [nccl.failed, nccl.system-error]
  audience: setup
  fix: >-
    NCCL may have picked an interface that does not link the nodes, such as `docker0`. On every node, set
    `NCCL_SOCKET_IFNAME` to the right one from `ip addr`, and allow traffic between the nodes on it. If another rank
    crashed first, its log has the real error.
  links: [https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html]
  examples:
    match: ['NCCL WARN Bootstrap : no socket interface found']
    no_match:
      - 'NCCL INFO Bootstrap : Using eth0:192.0.2.1<0>'
      - 'socketStartConnect: Connect to 192.0.2.1<4000> failed : Connection refused, retrying'

- id: nccl.locked-memory
  title: NCCL cannot pin memory for InfiniBand
  category: resources
  priority: exact
  match: 'Call to ibv_(?:reg_(?:dmabuf_)?mr\w*|create_[cq][qp]) failed with error Cannot allocate memory'
  supersedes: [nccl.failed, nccl.system-error]
  audience: setup
  fix: >-
    Raise the locked-memory limit until `ulimit -l` says `unlimited` inside the job: `--ulimit memlock=-1` for Docker,
    or `memlock` in `/etc/security/limits.conf`. Also unset any raised `NCCL_BUFFSIZE`. `NCCL_IB_DISABLE=1`
    avoids the error, but is slower.
  examples:
    match: ['NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory']
    no_match:
      - 'NCCL INFO NET/IB : No device found.'
      - 'NCCL WARN Call to ibv_alloc_pd failed with error Cannot allocate memory'

- id: nccl.peer-access
  title: These GPUs cannot reach each other directly
  category: unsupported-hardware
  priority: exact
  match:
    any:
      - "failure:? (?:\\d+ )?'peer access is not supported between these two devices"
      - "series doesn't support faster communication broadband via P2P or IB"
  supersedes: [nccl.failed, nccl.system-error]
  audience: setup
  fix: >-
    Run with `NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1`, so that data goes through host memory. GeForce cards from the RTX 40
    series on have no peer-to-peer access.
  examples:
    match: ["NCCL WARN Cuda failure 217 'peer access is not supported between these two devices'"]
    no_match:
      - 'NCCL INFO P2P is disabled between connected GPUs 0 and 1.'
      - 'if "failure 217 ''peer access is not supported between these two devices" in output:'

- id: nccl.multicast-failed
  title: NCCL cannot set up NVLink multicast
  category: driver
  priority: exact
  match: {any: ['Failed to bind NVLink SHARP \(NVLS\) Multicast memory', 'transport/nvls\.cc:\d+ NCCL WARN Cuda failure']}
  supersedes: [nccl.failed, nccl.system-error]
  audience: setup
  fix: >-
    Run with `NCCL_NVLS_ENABLE=0`, which falls back to plain NVLink. The usual cause is a Fabric Manager that was
    restarted while the GPUs were in use, which a reboot of the node repairs.
  links: [https://github.com/NVIDIA/nccl/issues/976]
  examples:
    match: ["transport/nvls.cc:100 NCCL WARN Cuda failure 'invalid argument'"]
    no_match:
      - 'NCCL INFO NVLS multicast support is not available on dev 0'
      - 'if "transport/nvls.cc:100 NCCL WARN Cuda failure" in output:'

- id: nccl.timeout
  title: A collective operation timed out
  category: crash
  priority: broad
  match: 'Watchdog caught collective operation timeout'
  audience: setup
  fix:
    - fix: This rank only waited for another. Look in the other ranks' logs for the one that crashed, skipped a collective or was busy saving or loading. If it was only slow, raise `timeout` in `init_process_group`.
      check: It happens mid-run
    - fix: Try `NCCL_P2P_DISABLE=1`. If that helps, transfers between the GPUs are blocked, often by PCIe ACS or the IOMMU.
      check: The very first collective hangs
  examples:
    match: ['[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, Timeout(ms)=600000)']
    no_match:
      - 'ProcessGroupNCCL initialization options: TIMEOUT(ms): 600000'
      - 'if "Watchdog caught collective operation timeout" in output:'

- id: nccl.system-error
  title: A system call failed inside NCCL
  category: configuration
  priority: broad
  match: '(?i)NCCL.{0,200}unhandled system error'
  audience: setup
  fix:
    - fix: >-
        This message does not give the reason. Run again with `NCCL_DEBUG=WARN`, and read the first warning. If it
        mentions `/dev/shm`, give the container more shared memory, with `--shm-size=8g` or `--ipc=host`. If it mentions
        a socket or `ibv_`, set `NCCL_SOCKET_IFNAME` to the interface that links the nodes, or try `NCCL_IB_DISABLE=1`.
    - fix: Start the containers with `--network=host`, so that the nodes can reach each other's addresses.
      check: It works within one container, and fails between machines
  links: [https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html, https://github.com/deepinsight/insightface/issues/1444]
  examples:
    match: ['RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:1275, unhandled system error, NCCL version 2.20.5']
    no_match:
      - 'RuntimeError: NCCL Error 1: unhandled cuda error'
      - 'Gloo: unhandled system error, with NCCL disabled'

- id: nccl.failed
  title: An NCCL call failed
  category: crash
  priority: fallback
  match: '(?:NCCL error in: |NCCL [Ee]rror(?: \d+)?: (?:unhandled|internal|invalid)|\bnccl(?:System|Internal|UnhandledCuda)Error: )'
  examples:
    match: ['RuntimeError: NCCL Error 1: unhandled cuda error (run with NCCL_DEBUG=INFO for details)']
    no_match:
      - 'NCCL version 2.21.5+cuda12.4'
      - 'if "NCCL Error 1: unhandled" in output:'
