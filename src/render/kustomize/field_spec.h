/* Field specs say which fields of which kinds a transformer edits. */
#ifndef RENDER_KUSTOMIZE_FIELD_SPEC_H
#define RENDER_KUSTOMIZE_FIELD_SPEC_H

#include "render/kustomize/build.h"
#include "render/kustomize/resource.h"

typedef struct {
    Gvk gvk;
    const char *path; /* "spec/containers[]/image"; it passes through every item of a list */
    bool create;
    Gvk target; /* of a name reference */
} FieldSpec;

typedef VECTOR(FieldSpec) FieldSpecs;

FieldSpec field_spec_new(Gvk gvk, const char *path, bool create);
/* From a list of {group, version, kind, path, create}. */
FieldSpecs field_specs_of(Arena *arena, Node list);
/* `first` and those of `second` that do not repeat the path of one as narrow or narrower. Two that
 * disagree on `create` fail the build at `place`. */
FieldSpecs field_specs_merge(Build *build, Node place, FieldSpecs first, FieldSpecs second);

typedef struct {
    /* The new value of a field. Only with `creates` can `field` be empty. */
    Node (*edit)(Build *build, const void *context, Node field);
    const void *context;
    bool creates;
} FieldEditor;

/* Whatever the kind of `object`. */
Node field_spec_edit(Build *build, Node object, const FieldSpec *spec, const FieldEditor *editor);
/* The object of `resource` with the fields of every spec for its kind edited. */
Node field_specs_edit(Build *build, const Resource *resource, FieldSpecs specs,
                      const FieldEditor *editor);

#endif
