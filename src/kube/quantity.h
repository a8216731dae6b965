/* Amounts such as 500m and 1.5Gi, exact to a billionth. */
#ifndef KUBE_QUANTITY_H
#define KUBE_QUANTITY_H

#include "doc/node.h"

__extension__ typedef __int128 Nanos;

typedef enum { QUANTITY_DECIMAL, QUANTITY_BINARY, QUANTITY_EXPONENT } QuantityFormat;

/* Zeroed, it is 0. Arithmetic saturates far beyond any real amount. */
typedef struct {
    Nanos nanos;
    QuantityFormat format;
} __attribute__((packed, aligned(8))) Quantity;

bool quantity_parse(const char *text, Quantity *quantity);
/* 0 for a node that is absent or no quantity. */
Quantity quantity_of(Node node);
Quantity quantity_from_int(int64_t units);

/* In canonical form. */
const char *quantity_text(Arena *arena, Quantity quantity);
/* `text` as the API server stores it, which may be `text` itself; NULL where it is no quantity. */
const char *quantity_canonical(Arena *arena, const char *text);

/* A result has the format of `a`, unless that is 0. */
Quantity quantity_add(Quantity a, Quantity b);
Quantity quantity_subtract(Quantity a, Quantity b);
Quantity quantity_times(Quantity a, int64_t factor);
/* How many times `step` goes into `room`, from 0 up to `limit`. */
int64_t quantity_times_into(Quantity room, Quantity step, int64_t limit);
int quantity_compare(Quantity a, Quantity b);
int quantity_sign(Quantity quantity);
/* Away from zero, to a whole number of thousandths. */
Quantity quantity_round_to_milli(Quantity quantity);
/* Rounded away from zero, and capped to 64 bits. */
int64_t quantity_units(Quantity quantity);
int64_t quantity_millis(Quantity quantity);
bool quantity_is_whole(Quantity quantity);
double quantity_float(Quantity quantity);

#endif
