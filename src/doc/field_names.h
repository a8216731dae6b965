/* One copy of the name of each field of Kubernetes' kinds. A tree that uses it for its keys is
 * smaller, and they mostly equal the program's own texts by address. */
#ifndef DOC_FIELD_NAMES_H
#define DOC_FIELD_NAMES_H

#include "base/text.h"

/* ci/generate/schemas.py fills the table with the same hash. */
enum { FIELD_NAME_SLOTS = 8192, FIELD_NAME_FACTOR = 89 };
extern const char *const field_names[FIELD_NAME_SLOTS];
extern const unsigned char field_name_lengths[FIELD_NAME_SLOTS];

/* NULL where no field has that name. */
static inline const char *field_name_find(Bytes text)
{
    if (!text.length)
        return NULL;
    const unsigned char *at = (const unsigned char *)text.data;
    const unsigned char samples[] = {at[0], at[text.length / 2], at[text.length - 1]};
    size_t slot = text.length;
    for (size_t i = 0; i < sizeof(samples); i++)
        slot = slot * FIELD_NAME_FACTOR + samples[i];
    for (; field_name_lengths[slot %= FIELD_NAME_SLOTS]; slot++)
        if (field_name_lengths[slot] == text.length &&
            memcmp(field_names[slot], at, text.length) == 0)
            return field_names[slot];
    return NULL;
}

#endif
