#include "kube/quantity.h"

#include <ctype.h>

#define MILLI ((Nanos)1000000)
#define UNIT ((Nanos)1000000000)
#define MOST (UNIT * UNIT * UNIT * UNIT)

/* Their letters stand for 10^-9 and up by thousands, and for 2^10 and up. */
static const char decimal_suffixes[] = "num kMGTPE", binary_suffixes[] = "KMGTPE";

/* A quantity as written: digits * 10^(exponent - fraction) * 2^shift. */
typedef struct {
    Nanos digits;
    int64_t exponent, fraction;
    int shift;
    bool negative, leading_zero;
    QuantityFormat format;
} Spelling;

static Nanos capped(Nanos nanos)
{
    return nanos > MOST ? MOST : nanos < -MOST ? -MOST : nanos;
}

static Nanos product(Nanos nanos, int64_t factor)
{
    Nanos size = nanos < 0 ? -nanos : nanos, times = factor < 0 ? -(Nanos)factor : factor;
    if (size > INT64_MAX && times && size > MOST / times)
        return (nanos < 0) != (factor < 0) ? -MOST : MOST;
    return capped(nanos * factor);
}

static Nanos divide_away_from_zero(Nanos nanos, Nanos divisor)
{
    return (nanos + (nanos < 0 ? 1 - divisor : divisor - 1)) / divisor;
}

static bool read_suffix(const char *suffix, Spelling *spelling)
{
    const char *letter;
    if (!*suffix)
        return true;
    if (!suffix[1] && *suffix != ' ' && (letter = strchr(decimal_suffixes, *suffix))) {
        spelling->exponent = (letter - decimal_suffixes) * 3 - 9;
        return true;
    }
    if (text_equal(suffix + 1, "i") && (letter = strchr(binary_suffixes, *suffix))) {
        spelling->format = QUANTITY_BINARY;
        spelling->shift = (int)(letter - binary_suffixes + 1) * 10;
        return true;
    }
    spelling->format = QUANTITY_EXPONENT;
    return (*suffix == 'e' || *suffix == 'E') && text_to_int(suffix + 1, &spelling->exponent) &&
           spelling->exponent > INT32_MIN && spelling->exponent < INT32_MAX;
}

static bool read_spelling(const char *text, Spelling *spelling)
{
    if (!*text)
        return false;
    *spelling = (Spelling){.negative = *text == '-'};
    text += *text == '-' || *text == '+';
    spelling->leading_zero = true;
    for (bool point = false; isdigit((unsigned char)*text) || (*text == '.' && !point); text++) {
        if (*text == '.') {
            point = true;
        } else if (spelling->digits < UNIT * UNIT * UNIT) {
            spelling->digits = spelling->digits * 10 + (*text - '0');
            spelling->fraction += point;
            spelling->leading_zero &= point || !spelling->digits;
        } else {
            spelling->fraction -= !point;
        }
    }
    return read_suffix(text, spelling);
}

static Quantity value_of(const Spelling *spelling)
{
    Nanos nanos = product(spelling->digits, (int64_t)1 << spelling->shift);
    int64_t scale = spelling->exponent - spelling->fraction + 9;
    for (; scale >= 3 && nanos && nanos < MOST; scale -= 3)
        nanos = capped(nanos * 1000);
    for (; scale > 0 && nanos && nanos < MOST; scale--)
        nanos = capped(nanos * 10);
    for (; scale < 0 && nanos > 1; scale++)
        nanos = divide_away_from_zero(nanos, 10);
    if (spelling->shift && nanos > INT64_MAX * UNIT)
        nanos = INT64_MAX * UNIT;
    return (Quantity){spelling->negative ? -nanos : nanos, spelling->format};
}

bool quantity_parse(const char *text, Quantity *quantity)
{
    Spelling spelling;
    if (!read_spelling(text, &spelling))
        return false;
    *quantity = value_of(&spelling);
    return true;
}

Quantity quantity_of(Node node)
{
    Quantity quantity = {0};
    quantity_parse(node_text(node), &quantity);
    return quantity;
}

Quantity quantity_from_int(int64_t units)
{
    return (Quantity){units * UNIT, QUANTITY_DECIMAL};
}

static const char *spell(Arena *arena, Nanos number, const char *suffix)
{
    char digits[48] = {0}, *start = digits + sizeof(digits) - 1;
    for (Nanos rest = number < 0 ? -number : number; rest; rest /= 10)
        *--start = (char)('0' + rest % 10);
    return text_concat(arena, number < 0 ? "-" : "", start, suffix);
}

const char *quantity_text(Arena *arena, Quantity quantity)
{
    Nanos number = quantity.nanos;
    if (!number)
        return "0";
    size_t steps = 0;
    if (quantity.format == QUANTITY_BINARY && quantity_is_whole(quantity) &&
        (number >= 1024 * UNIT || number <= -1024 * UNIT)) {
        for (number /= UNIT; number % 1024 == 0 && binary_suffixes[steps]; steps++)
            number /= 1024;
        return spell(arena, number, steps ? (char[]){binary_suffixes[steps - 1], 'i', 0} : "");
    }
    for (; number % 1000 == 0 && decimal_suffixes[steps + 1]; steps++)
        number /= 1000;
    if (decimal_suffixes[steps] == ' ')
        return spell(arena, number, "");
    if (quantity.format == QUANTITY_EXPONENT)
        return spell(arena, number, text_format(arena, "e%d", (int)steps * 3 - 9));
    return spell(arena, number, (char[]){decimal_suffixes[steps], 0});
}

/* The server keeps a text that looks canonical at a glance, even "1.500" and "+1". */
static bool is_kept_as_written(const Spelling *spelling)
{
    if (spelling->digits >= UNIT * UNIT || spelling->leading_zero)
        return false;
    int64_t digits = (int64_t)spelling->digits, scale = spelling->exponent - spelling->fraction;
    if (spelling->shift)
        return !spelling->fraction && digits % 8 && digits < INT64_MAX >> spelling->shift;
    return scale >= -9 && scale % 3 == 0 && digits % 1000;
}

const char *quantity_canonical(Arena *arena, const char *text)
{
    Spelling spelling;
    if (!read_spelling(text, &spelling))
        return NULL;
    if (is_kept_as_written(&spelling))
        return text;
    const char *canonical = quantity_text(arena, value_of(&spelling));
    return text_equal(canonical, text) ? text : canonical;
}

Quantity quantity_add(Quantity a, Quantity b)
{
    return (Quantity){capped(a.nanos + b.nanos), a.nanos ? a.format : b.format};
}

Quantity quantity_subtract(Quantity a, Quantity b)
{
    return quantity_add(a, (Quantity){-b.nanos, b.format});
}

Quantity quantity_times(Quantity a, int64_t factor)
{
    return (Quantity){product(a.nanos, factor), a.format};
}

int quantity_compare(Quantity a, Quantity b)
{
    return (a.nanos > b.nanos) - (a.nanos < b.nanos);
}

int quantity_sign(Quantity quantity)
{
    return quantity_compare(quantity, (Quantity){0});
}

Quantity quantity_round_to_milli(Quantity quantity)
{
    return (Quantity){divide_away_from_zero(quantity.nanos, MILLI) * MILLI, quantity.format};
}

static int64_t count_of(Quantity quantity, Nanos unit)
{
    Nanos count = divide_away_from_zero(quantity.nanos, unit);
    return count > INT64_MAX ? INT64_MAX : count < INT64_MIN ? INT64_MIN : (int64_t)count;
}

int64_t quantity_units(Quantity quantity)
{
    return count_of(quantity, UNIT);
}

int64_t quantity_millis(Quantity quantity)
{
    return count_of(quantity, MILLI);
}

bool quantity_is_whole(Quantity quantity)
{
    return quantity.nanos % UNIT == 0;
}

double quantity_float(Quantity quantity)
{
    return (double)quantity.nanos / 1e9;
}

int64_t quantity_times_into(Quantity room, Quantity step, int64_t limit)
{
    if (quantity_sign(step) <= 0 || quantity_compare(quantity_times(step, limit), room) <= 0)
        return limit;
    return quantity_sign(room) > 0 ? (int64_t)(room.nanos / step.nanos) : 0;
}
