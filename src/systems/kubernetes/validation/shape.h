/* What a value must look like. Shapes are compiled from rules/validation/, where a member of this
 * struct is a keyword; docs/api-tables.md describes them. */
#ifndef SYSTEMS_KUBERNETES_VALIDATION_SHAPE_H
#define SYSTEMS_KUBERNETES_VALIDATION_SHAPE_H

#include "systems/kubernetes/validation/field_error.h"
#include "systems/kubernetes/validation/formats.h"

typedef struct Shape Shape;
/* A rule that no row can state. `value` is set, and not unknown itself. */
typedef void ShapeCheck(Request *req, Node value);
/* Ends with NULL. */
typedef const char *const *Words;

typedef struct {
    const char *key;
    const Shape *shape;
} ShapeField;

typedef struct {
    const char *path;
    Words values; /* NULL: any, as long as it is set */
    bool negated;
} Condition;

/* Every member may be left out. */
struct Shape {
    /* Whether it holds at all. */
    int since, until;
    Operation only;
    Condition when;

    /* For a scalar. */
    Format *format;
    Words choices, none_of;
    const int64_t *min, *max;
    size_t max_length;

    /* For a list. */
    const Shape *items;
    Words unique;
    size_t max_items;

    /* For a map. */
    const ShapeField *fields;
    const Shape *keys, *values;
    Words required, forbidden; /* pointers */
    Words one_of, at_most_one, any_of;

    /* For anything. */
    bool never;
    const Shape *const *all;
    ShapeCheck *check;

    /* These replace the usual words for the constraints above, but not for nested shapes. */
    RuleId rule;
    const char *says, *fix;
};

/* An absent value fits every shape. */
void shape_check(Request *req, const Shape *shape, Node value);
/* The same, where `valid` has passed `shape` in a request of the same operation. The values that
 * the two share are not checked again. */
void shape_check_differences(Request *req, const Shape *shape, Node value, Node valid);
/* NULL where `key` is not among `fields`. */
const Shape *shape_find(const ShapeField *fields, const char *key);

#endif
