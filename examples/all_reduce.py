"""Sum a tensor over one rank with NCCL. It needs a GPU, and the module from two commands:

cuda-enums extract --api nccl -o nccl.yaml
cuda-enums build nccl.yaml -o .
"""

import torch
from nccl import checked as nccl

mine = torch.arange(4.0, device="cuda")
total = torch.empty_like(mine)
# With more ranks, one of them makes the id and sends it to the rest. It pickles.
comm = nccl.ncclCommInitRank(1, nccl.ncclGetUniqueId(), 0)
how = nccl.ncclDataType_t.ncclFloat32, nccl.ncclRedOp_t.ncclSum
nccl.ncclAllReduce(mine, total, mine.numel(), *how, comm, torch.cuda.current_stream())
print(total.tolist())
nccl.ncclCommDestroy(comm)
