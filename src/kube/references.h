/* What an object names, and what it makes, by rules/facts/references.yaml and the user's rows. */
#ifndef KUBE_REFERENCES_H
#define KUBE_REFERENCES_H

#include "kube/identity.h"

/* The config's `references` and `producers`: rows by group kind. Either may be empty. */
typedef struct {
    Node references, producers;
} OwnReferences;

extern const OwnReferences no_own_references;

typedef struct {
    Node row;
    const char *kind, *ns; /* of the target; `ns` is "" for a cluster-scoped one */
    Node name;
    Node ns_at, kind_at; /* where those are written, or would be; without a place if nowhere */
    Node part_facts;     /* empty unless it asks for a key, port or listener */
    const char *part_noun, *part_text;
    Node part;
    bool is_optional;
} NameReference;

typedef VECTOR(NameReference) NameReferences;

/* One for each part that is asked for. Names that still hold a variable are left out. */
NameReferences references_of(Arena *arena, OwnReferences own, Identity id, Node object);
bool kind_has_references(OwnReferences own, const char *kind);
/* The kinds that may name an object of `target_kind` from outside its namespace. */
Strings kinds_that_name_afar(Arena *arena, OwnReferences own, const char *target_kind);
/* Equal for two references to the same part of the same target. */
const char *reference_key(Arena *arena, const NameReference *reference);

/* An object that a controller makes of a manifest. */
typedef struct {
    const char *kind, *name; /* the name may hold a * */
    bool is_anywhere;        /* else in the namespace of its producer */
    bool stays;              /* when its producer goes */
    bool has_known_keys;
    Strings keys;
} Product;

typedef VECTOR(Product) Products;

Products products_of(Arena *arena, OwnReferences own, Identity id, Node object);
bool kind_has_products(OwnReferences own, const char *kind);
/* Whether a product of the kind `producer` may be of `kind`. */
bool kind_makes(OwnReferences own, const char *producer, const char *kind);
/* The kinds whose products of `kind` may be in any namespace. */
Strings kinds_that_make_anywhere(Arena *arena, OwnReferences own, const char *kind);
/* Whether a cluster has this object without any manifest. */
bool platform_makes(const char *kind, const char *name);

/* A member of a row that is one text, or a list of them. */
Nodes row_texts(Arena *arena, Node row, const char *member);
/* The texts at such paths; of a map, its keys. False if one of them is not known. */
bool texts_at(Arena *arena, Node object, Nodes paths, Strings *texts);
/* Whether only a script, a template or the cluster can say what this value is. */
bool is_variable(Node value);

#endif
