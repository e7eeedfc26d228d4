"""For each role, a C function that fills or reads exactly what its contract says, and its check.

C counts each value that is not as promised in `wrong`. A check is Python over the names of
tests/cases/judge_roles.py, with `f` for the function and `X` for the item.
"""

# ruff: noqa: E501
from dataclasses import dataclass

# By name: the C type, and the C of its value for the index `i`. A struct has that as its `id`.
ITEMS = {
    "i8": ("signed char", "i % 256 - 128"),
    "u8": ("unsigned char", "255 - i % 256"),
    "char": ("char", "'a' + i % 26"),
    "i16": ("short", "-(i % 30000)"),
    "u32": ("unsigned", "0xFFFFFFFFu - i"),
    "i64": ("long long", "i - (1LL << 62)"),
    "u64": ("unsigned long long", "~0ULL - i"),
    "float": ("float", "i / 4.0f"),
    "double": ("double", "i / -8.0"),
    "bool": ("_Bool", "i % 2"),
    "color": ("color", "i % 2 ? BLUE : GREEN"),
    "bits": ("bits", "TOP | i % 4"),
    "thing": ("thing", "(thing)(0x7F0000001000 + 16 * i)"),
    "address": ("void *", "(void *)(0x7F0000001000 + i)"),
    "text": ("const char *", "words[i % 3]"),
    **{name: (name, "") for name in ("plain", "sized", "nested", "named", "triple")},
}
INTEGERS = {"i8": (-128, 127), "u8": (0, 255), "i16": (-(2**15), 2**15 - 1)}
INTEGERS |= {"u32": (0, 2**32 - 1), "i64": (-(2**63), 2**63 - 1), "u64": (0, 2**64 - 1)}
# With the longest list that is tried. For a wide count it is one that outgrows the stack's room.
COUNTS = {"signed char": 127, "unsigned char": 255, "short": 900, "int": 900, "size_t": 900}
# Each is the same in the overrides, in C and in Python, as long as `n` is not negative.
LENGTHS = {"n": "n", "n + 1": "n + 1", "2 * n": "2 * n", "n - 1": "(n - 1) * (n > 0)", "3": "3"}
# The forms of a value type, and how many items each has if that is fixed.
FORMS = {"": 1, "[]": None, "[3]": 3}


@dataclass
class Draw:
    # The declaration and the body of a function `F`, with `T` for the item and `N` for the count.
    declaration: str
    body: str
    check: str
    parameters: dict
    fields: dict = None
    callbacks: dict = None
    before: str = ""


def value_type(item, form):
    return f"K_{item}_{list(FORMS).index(form)}"


def options(seeded, **choices):
    return {name: value for name, value in choices.items() if seeded.random() < 0.35}


def one(seeded, item, n, limit):
    role = seeded.choice(["out", "out", "inout", "in", "updated"])
    extra = options(seeded, on_failure=True) if role.endswith("out") else {}
    body = {"out": "fill(p, 7, 1);", "in": "is(p, 3);"}.get(role, "is(p, 3); fill(p, 7, 0);")
    check = {
        "out": "same(X, [outputs(f)], 7)",
        "inout": "same(X, [outputs(f, make(X, 3))], 7)",
        "in": "f(memory(X, 1, 3))",
        "updated": "x = make(X, 3); f(x); same(X, [x], 7)",
    }[role]
    status = "FAILED" if extra else "STATUS"
    return Draw("result F(T *p)", f"{body} return {status};", check, {"p": {"role": role, **extra}})


def array(seeded, item, n, limit):
    role, (count, length) = (
        seeded.choice(["array", "updated_array"]),
        seeded.choice([*LENGTHS.items()]),
    )
    use = {"role": role, "count": count, **options(seeded, optional=True, takes_address=True)}
    is_updated = role != "array"
    return Draw(
        f"result F({seeded.choice(['T *p', 'T p[]', 'T const *p'])}, N n)",
        f"each({length}) {{ is(p + i, i); {'fill(p + i, i + 1, 0);' * is_updated} }} return STATUS;",
        f"n = {n}; xs = items(X, {length}); f(xs, n); same(X, xs, {int(is_updated)})\n"
        "if len(xs) > 1: refuses(f, xs[1:], n)",
        {"p": use},
    )


def records(seeded, item, n, limit):
    return Draw(
        "result F(N n, T *p)",
        f"wrong += n != {n}; each(n) {{ is(p + i, i); fill(p + i, i + 1, 0); }} return STATUS;",
        f"xs = items(X, {n}); found = f(xs); same(X, found, 1, {n}); same(X, xs, 1)\n"
        + f"refuses(f, items(X, {limit + 1}))" * (limit < 900),
        {"p": {"role": "records", "count": "n", "returned": True}},
    )


def out_array(seeded, item, n, limit):
    count, length = seeded.choice([*LENGTHS.items()])
    ending = seeded.choice(["", "", "first", "until", "trim", "optional", "on_failure"])
    last = INTEGERS.get(item, (0, 0))[seeded.random() < 0.5] + seeded.choice([0, 0, 1])
    value = {"until": last, "trim": "written"}.get(ending, True)
    use = {"role": "out_array", "count": count, **({ending: value} if ending else {})}
    expected = {
        "first": "same(X, [found] * (found is not None), 0, min(length, 1))",
        "until": f"xs = items(X, length) + [{last}]; assert found == xs[:xs.index({last})]",
        "trim": "same(X, found, 0, length // 2)",
    }
    return Draw(
        "result F(T *p, N n, long *written)",
        f"each({length}) fill(p + i, i, 1); *written = ({length}) / 2;"
        f"return {'FAILED' if ending == 'on_failure' else 'STATUS'};",
        f"n = {n}; length = {length}; found = outputs(f, n)[0]\n"
        + expected.get(ending, "same(X, found, 0, length)"),
        {"p": use, "written": "out"},
    )


def counted_by_pointer(seeded, item, n, limit):
    role = seeded.choice(["inout", "inout", "out"])
    return Draw(
        "result F(T *p, N *n)",
        f"wrong += *n != {n}; *n = {n // 2}; each(*n) fill(p + i, i, 1); return STATUS;",
        f"found, count = f({n}); same(X, found, 0, count); assert count == {n // 2}",
        {"p": {"role": "out_array", "count": "n", "trim": True}, "n": role},
    )


def borrowed(seeded, item, n, limit):
    return Draw(
        "result F(T const **p, N *n)",
        f"static T own[{n + 1}]; *n = {n}; each({n}) fill(own + i, i, 0); *p = own; return STATUS;",
        f"same(X, f()[0], 0, {n})",
        {"p": {"role": "borrowed_array", "count": "n"}, "n": "out"},
    )


def growing(seeded, item, n, limit):
    use = {"role": "list", "count": "n", **options(seeded, start=seeded.choice([1, 200, 300]))}
    # A library asks for room by a code or by a success, and may find more items the second time.
    asking, first = seeded.choice(["SHORT", "STATUS"]), seeded.choice([n, n * 3 // 4])
    check = f"assert f() == bytes(items(X, {n}))" if item == "char" else f"same(X, f(), 0, {n})"
    return Draw(
        "result F(N *n, T *p)",
        f"long room = *n; if (room < {n}) {{ *n = room < {first} ? {first} : {n}; return {asking}; }}"
        f"each({n}) fill(p + i, i, 1); *n = {n}; return STATUS;",
        check,
        {"p": use},
    )


def text_out(seeded, item, n, limit):
    size, length = seeded.choice([*LENGTHS.items()])
    return Draw(
        "result F(char *p, N n)",
        f"long room = {length}; each(room) p[i] = i + 1 < room ? 'x' : 0; return STATUS;",
        f"n = {n}; assert f(n) == b'x' * ({length} - 1)",
        {"p": {"role": "out_text", "size": size, "trim": True}},
    )


def filled(seeded, item, n, limit):
    is_text = seeded.random() < 0.5
    return Draw(
        f"result F(int a, {'char' if is_text else 'T'} *p)",
        f"each({n}) {'p[i] = 7' if is_text else 'fill(p + i, i, 1)'}; return STATUS;",
        f"assert f(1) == b'\\7' * {n}" if is_text else f"same(X, f(1), 0, {n})",
        {"p": {"role": "filled" if is_text else "out_array", "query": "F_size"}},
        before="result F_size(int a, N *n); "
        f"DEFINE(result F_size(int a, N *n) {{ *n = {n}; return STATUS; }})",
    )


def returned_text(seeded, item, n, limit):
    role, text = seeded.choice(["text", "str"]), seeded.choice([None, "", "caf\u00e9"])
    expected = text.encode() if text is not None and role == "text" else text
    return Draw(
        f"{seeded.choice(['const char', 'char', 'const unsigned char'])} *F(void)",
        "return 0;" if text is None else f'return (void *)"{text}";',
        f"assert f() == {expected!r}",
        {"return": role},
    )


def buffer(seeded, item, n, limit):
    size, length = seeded.choice([*LENGTHS.items()])
    return Draw(
        f"result F({seeded.choice(['void', 'unsigned char'])} *p, N n)",
        f"each({length}) ((char *)p)[i] = 7; return STATUS;",
        f"n = {n}; x = bytearray({length}); f(x, n); assert x == b'\\7' * len(x)\n"
        "refuses(f, bytes(x), n)\nif x: refuses(f, x[1:], n)",
        {"p": {**options(seeded, role=seeded.choice(["in", "written"])), "size": size}},
    )


def ordered(seeded, item, n, limit):
    """NumPy says which order a view is in, and how far it reaches."""
    order, axes = seeded.choice(["", "dense", "strided"]), seeded.sample(range(3), 3)
    shape, steps = ([seeded.choice(each) for _ in axes] for each in ([1, 2, 3], [1, 1, 1, 2]))
    view = f"base[::{steps[0]}, ::{steps[1]}, ::{steps[2]}].transpose({axes})"
    is_taken = {"": "x.flags.c_contiguous", "dense": "reach == x.size", "strided": "True"}[order]
    return Draw(
        "result F(int *p, int n)",
        "each(n) p[i] = 7; return STATUS;",
        f"import numpy; base = numpy.zeros({shape}, 'i'); x = {view}\n"
        "low, high = numpy.lib.array_utils.byte_bounds(x); reach = (high - low) // 4\n"
        f"if {is_taken}: f(x, reach); assert (x == 7).all(); refuses(f, x, reach + 1)\n"
        "else: refuses(f, x, 1)",
        {"p": {"count": "n", **({"order": order} if order else {})}},
    )


def fixed(seeded, item, n, limit):
    value = seeded.choice(INTEGERS.get(item, (0, 1))) + seeded.choice([-1, 0, 0, 1])
    star, digits = (
        seeded.choice(["", "*"]),
        f"{abs(value) // 2}ULL * (__int128)2 + {abs(value) % 2}",
    )
    # Text and an array are pointers to integers already, and the value is what they point to.
    read = star or "*" * (item in ("text", "triple"))
    return Draw(
        f"result F(T {star}p)",
        f"wrong += (__int128)(long long)0 + {read}p != {'-' * (value < 0)}({digits}); return STATUS;",
        "f()",
        {"p": {"role": "fixed", "value": value}},
    )


def scalar(seeded, item, n, limit):
    is_typed = seeded.random() < 0.5
    return Draw(
        f"result F({'T' if is_typed else 'void'} const *p)",
        "is((T const *)p, 3); return STATUS;",
        "f(make(X, 3))",
        {"p": {"role": "scalar", **({} if is_typed else {"type": ITEMS[item][0]})}},
    )


def packed(seeded, item, n, limit):
    return Draw(
        "result F(F_s *p)",
        "is(&p->given, 3); wrong += p->n != 5; fill(&p->taken, 7, 1); return STATUS;",
        "same(X, [f(make(X, 3), 5)], 7)",
        {"p": {"role": "packed", "takes": ["given", "n"], "gives": "taken"}},
        before="typedef struct { T given; N n; T taken; } F_s;",
    )


def attribute(seeded, item, n, limit):
    form, is_read = seeded.choice([*FORMS]), seeded.random() < 0.5
    measure = seeded.choice(["count", "size", "attribute_size", "sizeof"])
    if item == "char" and form:
        return _text_attribute(form, is_read, min(n, 2) if form == "[3]" else min(n, limit - 1))
    length = n if measure == "count" or not FORMS[form] else FORMS[form]
    use = {"role": "attribute" if is_read else "out_attribute", "selector": "k"}
    use |= {"count": {"count": "n"}, "size": {"size": "bytes"}}.get(measure, {})
    use |= {"size": "n * sizeof(k)" if form == "[]" else "sizeof(k)"} if measure == "sizeof" else {}
    parameters, size = {"p": use}, f"{length} * sizeof(T)"
    if measure == "attribute_size":
        parameters["bytes"] = {"role": "attribute_size", "size": "p"}
    member, is_list = f"m.kind.{value_type(item, form)}", form or measure == "count"
    rest = f"{n}" if measure == "attribute_size" else f"{n}, {length} * size_of(X)"
    if is_read:
        check = f"f({member}, items(X, {length}){'' if is_list else '[0]'}, {rest})"
        if length > 1 and (form == "[3]" or measure != "attribute_size"):
            check += f"\nrefuses(f, {member}, items(X, {length - 1}), {rest})"
    elif form == "[]" and (measure == "attribute_size" or (measure != "count" and not length)):
        check = f"refuses(f, {member}, {rest})"  # Nothing tells how long it is.
    else:
        check = f"found = f({member}, {rest}); same(X, {'found' if is_list else '[found]'}, 0, {length})"
    action = "is((T *)p + i, i)" if is_read else "fill((T *)p + i, i, 1)"
    body = f"wrong += bytes != {size}; each({length}) {action}; return STATUS;"
    return Draw("result F(kind k, void *p, N n, size_t bytes)", body, check, parameters)


def _text_attribute(form, is_read, length):
    member = f"m.kind.{value_type('char', form)}"
    return Draw(
        "result F(kind k, void *p, N n)",
        f"wrong += strlen(p) != {length}; return STATUS;"
        if is_read
        else "each(n) ((char *)p)[i] = i + 1 < n ? 'x' : 0; return STATUS;",
        f"f({member}, 'x' * {length}, {length + 1})"
        + f"\nrefuses(f, {member}, 'xxx', 3)" * (form == "[3]")
        if is_read
        else f"assert f({member}, {length + 1}) == b'x' * {length}",
        {"p": {"role": "attribute" if is_read else "out_attribute", "selector": "k", "count": "n"}},
    )


def several_attributes(seeded, item, n, limit):
    form, is_read, n = (
        seeded.choice(["", "[3]"] if item != "char" else [""]),
        seeded.random() < 0.5,
        min(n, 40),
    )
    members, length = f"[m.kind.{value_type(item, form)}] * {n}", FORMS[form]
    value = f"items(X, {length}){'' if form else '[0]'}"
    if is_read:
        # An option is stored in its pointer, and an array decays to one.
        is_array = bool(form) or item == "triple"
        action = f"is({'(T *)p[at]' if is_array else '(T *)(p + at)'} + i, i)"
        arguments = f"{members}, [{value}] * {n}, {n}"
        check = (
            f"f({arguments}) if {is_array or not n} or size_of(X) <= 8 else refuses(f, {arguments})"
        )
    else:
        action = "fill((T *)p[at] + i, i, 1)"
        check = f"for x in f({members}, {n}): same(X, {'x' if form else '[x]'}, 0, {length})"
    role = "options" if is_read else "out_attributes"
    return Draw(
        "result F(kind *k, void **p, N n)",
        f"for (long at = 0; at < n; at++) each({length}) {action}; return STATUS;",
        check,
        {"k": {"role": "array", "count": "n"}, "p": {"role": role, "selector": "k"}},
    )


def field(seeded, item, n, limit):
    role = seeded.choice(["array", "out_array", "list"])
    count, length = seeded.choice([*LENGTHS.items()] if role != "list" else [("n", "n")])
    room = seeded.choice([0, 0, limit]) if role == "list" else 0
    is_bytes = role == "list" and item in ("char", "u8")
    given = f"bytes(items(X, {length}))" if is_bytes else f"items(X, {length})"
    if role == "out_array":
        given = f"buffer_or_items(X, {length})"
    check = f"n = {n}; xs = {given}; s = m.F_s(p=xs); s.n = n; f(s)\n"
    # A pointer to numbers reads as its address.
    check += "same(X, xs if type(s.p) is int else s.p, int(type(s.p) is not int or type(xs) is not list), len(xs))\n"
    if not room and n < limit and "n" in count:
        check += "s.n = n + 1\n" + "refuses(f, s)" * bool(n or count != "n - 1")
    return Draw(
        "result F(F_s *s)",
        f"long n = s->n; each({length}) {{ is(s->p + i, i); fill(s->p + i, i + 1, 0); }} return STATUS;",
        check,
        {},
        fields={"p": {"role": role, "count": count}},
        before=f"typedef struct {{ char pad; N n; T {f'p[{room}]' if room else '*p'}; }} F_s;",
    )


def text_field(seeded, item, n, limit):
    room = seeded.choice([0, n + 1])
    return Draw(
        "result F(const F_s *s)",
        f"wrong += strlen(s->p) != {n}; return STATUS;",
        f"s = m.F_s(p='x' * {n}, after=-1); f(s); assert s.p == b'x' * {n}\n"
        + (f"refuses(setattr, s, 'p', 'x' * {room})" if room else "s.p = None; assert s.p is None"),
        {},
        fields={"p": "text"},
        before=f"typedef struct {{ {f'char p[{room}]' if room else 'const char *p'}; char after; }} F_s;",
    )


def callback(seeded, item, n, limit):
    role = seeded.choice(["in", "out", "inout", "array", "out_array"])
    count, length = seeded.choice([*LENGTHS.items()]) if "array" in role else ("", "1")
    is_taken, is_given = not role.startswith("out"), "out" in role
    seen = "same(X, %s, 0, length)" % ("given[0]" if count else "given[:1]") * is_taken or "None"
    answer = f"items(X, length, 1){'' if count else '[0]'}" if is_given else "None"
    return Draw(
        "result F(void (*take)(T *p, N n))",
        f"long n = {n}; T *p = calloc({length} + !({length}), sizeof *p); each({length}) fill(p + i, i, 0);"
        f"take(p, n); each({length}) is(p + i, i + {int(is_given)}); free(p); return STATUS;",
        f"n = {n}; length = {length}; calls_once(f, lambda *given: ({seen}, {answer})[1])",
        {"take": {"role": "callback", "lifetime": seeded.choice(["call", "once", "forever"])}},
        callbacks={"p": {"role": role, **({"count": count} if count else {})}},
    )


def callback_text(seeded, item, n, limit):
    size, length = seeded.choice([*LENGTHS.items()])
    room = eval(length, {"n": n})
    given = seeded.choice([0, max(room - 1, 0), room])
    expected = given if given < room else 0
    return Draw(
        "result F(void (*take)(char *p, N n))",
        f"char *p = memset(malloc({room}), 'z', {room}); take(p, {n});"
        f"wrong += {room} && strnlen(p, {room}) != {expected}; free(p); return STATUS;",
        f"calls_once(f, lambda n: 'x' * {given}, fails={0 < given == room})",
        {},
        callbacks={"p": {"role": "out_text", "size": size}},
    )


CONTRACTS = (
    ordered,
    *(one, array, records, out_array, counted_by_pointer, borrowed, growing, text_out, filled),
    *(returned_text, buffer, fixed, scalar, packed, attribute, attribute, several_attributes),
    *(field, field, text_field, callback, callback, callback_text),
)
