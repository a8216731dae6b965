/* From an object as it is sent to the object as the API server holds it.
 *
 * The result has the schema's types, but for VALUE_UNKNOWN scalars, which stand for any. Quantities
 * are canonical strings, and defaults are filled in, without positions. Nulls are gone, and so are
 * the zeros and empty lists and maps that the server cannot tell from absent. A struct that the
 * server always prints, such as a container's `resources`, is there even if empty. The object's
 * `status` is passed through. Whatever needs no change is shared with the input, so decoding a
 * decoded object returns that very object. */
#ifndef KUBE_DECODE_H
#define KUBE_DECODE_H

#include "doc/trail.h"
#include "kube/kind.h"

typedef enum {
    DECODE_UNKNOWN_FIELD, /* also one that only other releases have */
    DECODE_GATED_FIELD,   /* behind a feature gate that is off */
    DECODE_LATER_FIELD,   /* it is kept, though only releases after `release` keep it */
    DECODE_WRONG_TYPE,
    DECODE_MALFORMED, /* of the right type, but no quantity, time, base64 or 32-bit integer */
} DecodeErrorKind;

/* A value that was left out of the result, or that some releases would leave out. */
typedef struct {
    DecodeErrorKind kind;
    Node value;
    const Trail *trail;
    const Schema *schema; /* of the value; for a problem of a field, of its parent */
} DecodeProblem;

typedef struct {
    Arena *arena;
    int release;
    int newest; /* optional: the fields of releases up to this one count too, without defaults */
    bool decode_again; /* ignore VALUE_DECODED, which may come from another schema */
    VECTOR(DecodeProblem) problems;
} Decoder;

/* `trail` is where `value` stands in its object: NULL for a whole one. */
Node decode(Decoder *decoder, const Schema *schema, Node value, const Trail *trail);
/* A bit for each NodeType that a value of `schema` may be written as. */
unsigned schema_node_types(const Schema *schema);

#endif
