# The arithmetic of lengths. One that is too large for any memory stays so.

cdef size_t nonnegative(long long count, const char *name) except? 0xFFFFFFFF:
    if count < 0:
        raise ValueError(f"{name.decode()} must not be negative, but is {count}")
    return count


cdef size_t times(size_t count, size_t size) noexcept:
    return min(product(count, size), SIZE_MAX // 2)


cdef size_t plus(size_t count, size_t more) noexcept:
    return count + more if count + more >= count else SIZE_MAX


cdef size_t less(size_t count, size_t fewer) noexcept:
    return count - fewer if count > fewer else 0


@cython.cdivision(True)
cdef size_t blocks(size_t size, size_t block_size) noexcept:
    return size // block_size + (size % block_size != 0) if block_size else 0


@cython.cdivision(True)
cdef size_t pitched(size_t pitch, size_t width, size_t height) noexcept:
    """Return the bytes that rows span. The last row needs no padding."""
    if not width or not height:
        return 0
    if pitch and height - 1 > (SIZE_MAX - width) // pitch:
        return SIZE_MAX
    return pitch * (height - 1) + width


cdef size_t strided(long long count, long long step) noexcept:
    return pitched(step if step > 0 else 0 - <size_t>step, 1, count) if count > 0 else 0


cdef tuple LENGTH_FUNCTIONS = ("plus", "less", "times", "blocks", "pitched", "if_in")


@cython.final
cdef class Length:
    """An expression over a struct's fields or a callback's arguments."""

    # A number, a name, or a function's name and the list of its arguments.
    cdef object expression
    cdef list names

    cdef object value(self, dict operands):
        """Return a negative operand as it is."""
        for name in self.names:
            if operands[name] < 0:
                return operands[name]
        return evaluated(self.expression, operands)


cdef size_t evaluated(object expression, dict operands) except? 0:
    if type(expression) is not tuple:
        return expression if type(expression) is int else operands[expression]
    function, arguments = <tuple>expression
    if function == "if_in":
        # An operand, the two results, and then the values that choose the first.
        chosen = [evaluated(each, operands) for each in arguments[3:]]
        return evaluated(
            arguments[1 if evaluated(arguments[0], operands) in chosen else 2], operands
        )
    cdef size_t left = evaluated(arguments[0], operands), right = evaluated(arguments[1], operands)
    if function == "pitched":
        return pitched(left, right, evaluated(arguments[2], operands))
    if function == "plus":
        return plus(left, right)
    if function == "less":
        return less(left, right)
    return product(left, right) if function == "times" else blocks(left, right)
