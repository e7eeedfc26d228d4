"""The options that apply to each shape: those that it has a field for, and those that are true
of it whether or not they are stated. The role's own needs always apply.
"""

from ...model.roles import Lifetime
from ..overrides.options import TRIM_TO
from ..plan import passing as p
from ..plan.values import Handle, Opaque

# All these take None and an address, and C only reads them.
_ADDRESS = "optional takes_address read_only"


def applicable_options(passing: p.Passing) -> set[str]:
    options = {*_of_shape(passing).split()}
    if isinstance(passing, p.Output):
        options.add("on_failure")
    if keep := p.keep_of(passing):
        options |= {"kept_by", "slot"} if keep.handle else {"lifetime"}
    if isinstance(passing, p.Memory | p.DeviceAddress) and passing.is_written:
        options.remove("read_only")
    if isinstance(passing, p.OutArray | p.OutAttribute) and passing.trimmed_to is not None:
        options |= {"trim", TRIM_TO}
    return options


def _of_shape(passing: p.Passing) -> str:
    match passing:
        case p.ByValue(Handle() | Opaque()):
            return _ADDRESS
        case p.KernelArguments():
            return f"{_ADDRESS} selector query"
        case p.Memory(p.Selection()):
            return f"{_ADDRESS} on_host on_device_if order count selector"
        case p.Memory():
            return f"{_ADDRESS} on_host on_device_if order count size"
        case p.DeviceAddress():
            return f"{_ADDRESS} order size"
        case p.Scalar(item):
            by_item = {p.AskedType: "selector query member", p.Selection: "selector complex_if"}
            own = by_item.get(type(item), "type")
            return f"{_ADDRESS} on_host on_device_if {own}"
        case p.StructIn():
            return "optional read_only"
        case p.InOut() | p.OutValue():
            return "type"
        case p.OutStruct(may_grow=may_grow):
            return "type may_grow" if may_grow else "type older"
        case p.LateHandle():
            return "type none_if"
        case p.Array():
            return f"{_ADDRESS} size"
        case p.UpdatedArray():
            return "optional takes_address returned"
        case p.Records():
            return "optional keys returned"
        case p.OutArray(count=p.Queried(), trimmed_to=None):
            return "optional until first query trim"
        case p.OutArray():
            return "optional until first query count"
        case p.BorrowedArray():
            return "until trim"
        case p.GrowingList():
            return "start one trim"
        case p.TextIn():
            return "optional read_only on_host"
        case p.OutText():
            return "trim"
        case p.FilledText():
            return "optional takes_address"
        case p.Attribute(is_counted=is_counted):
            return "read_only count" if is_counted else "read_only size"
        case p.OutAttribute(is_counted=is_counted):
            return "optional count" if is_counted else "optional size"
        case p.OptionValues():
            return "read_only"
        case p.OutAttributes():
            return "size"
        case p.PackedStruct(growing=growing):
            return f"takes may_take gives type older {'list room trim' if growing else ''}"
        case p.FunctionPointer(lifetime=lifetime):
            return f"{_ADDRESS} lifetime {'unless' if lifetime is Lifetime.ONCE else ''}"
    return ""
