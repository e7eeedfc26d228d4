def check_status(status):
    """Raise the exception for a code, unless it is a success."""
    from cuda_enums import check

    check((_capi.from_signed(Return_table, status),))
    return 0


def check_status_size(status):
    """As check_status, but return 1 for a buffer that was too small."""
    return 1 if status == _module["Return"].ERROR_INSUFFICIENT_SIZE else check_status(status)


def is_available(value):
    """Whether a number is a reading. NVML sets all the bits of one that it cannot tell."""
    return value not in (-1, 0xFFFFFFFF, 0xFFFFFFFFFFFFFFFF)
