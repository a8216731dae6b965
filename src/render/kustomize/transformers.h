/* kustomize's transformers. Each takes its settings as they are written, so that what it sets is
 * placed there, and does nothing where they are empty. */
#ifndef RENDER_KUSTOMIZE_TRANSFORMERS_H
#define RENDER_KUSTOMIZE_TRANSFORMERS_H

#include "render/kustomize/field_spec.h"

/* `options` may hold unsetOnly and setRoleBindingSubjects. */
void transform_namespace(Build *build, Resources *resources, Node name, FieldSpecs specs,
                         Node options);
void transform_prefix(Build *build, Resources *resources, Node prefix, FieldSpecs specs);
void transform_suffix(Build *build, Resources *resources, Node suffix, FieldSpecs specs);
/* Labels or annotations. */
void transform_pairs(Build *build, Resources *resources, Node pairs, FieldSpecs specs);
/* `replica` is {name, count}. */
void transform_replicas(Build *build, Resources *resources, Node replica, FieldSpecs specs);
/* `images` is a list of {name, newName, newTag, tagSuffix, digest}. */
void transform_images(Build *build, Resources *resources, Node images, FieldSpecs specs);

/* An item of `patches`: {path or patch, target, options}. */
void transform_patch(Build *build, Resources *resources, Node entry);
/* An item of `patchesStrategicMerge`: a file's name, or the patches themselves. */
void transform_strategic_patch(Build *build, Resources *resources, Node entry);
/* An item of `patchesJson6902`, whose inline operations are under `text_key`. */
void transform_json_patch(Build *build, Resources *resources, Node entry, const char *text_key);

void transform_replacements(Build *build, Resources *resources, Node replacements);
/* `settings` is a ValueAddTransformer. */
void transform_add_value(Build *build, Resources *resources, Node settings);

/* Adds the hash of its content to the name of each generated object that wants one. */
void transform_hashes(Build *build, Resources *resources);
/* Makes references follow the objects that were renamed or moved. */
void transform_references(Build *build, Resources *resources, FieldSpecs specs);

/* Fails the build at `cause` if another resource now has the id of this one. */
void require_unique(Build *build, Resources *resources, const Resource *resource, Node cause);

#endif
