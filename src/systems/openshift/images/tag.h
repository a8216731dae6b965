/* What a tag of an image stream resolves to. */
#ifndef SYSTEMS_OPENSHIFT_IMAGES_TAG_H
#define SYSTEMS_OPENSHIFT_IMAGES_TAG_H

#include "engine/cluster.h"

typedef struct {
    const char *ns, *stream, *tag; /* `tag` is "" where the name has none */
} TagName;

typedef enum {
    TAG_NOT_GIVEN, /* the inputs do not say */
    TAG_EMPTY,     /* it has no image */
    TAG_IMPORTED,  /* it has the image that `reference` names, at a digest that is not known */
    TAG_KNOWN,
} TagState;

typedef struct {
    TagState state;
    const char *reference, *digest; /* either may be "" */
    Node source;                    /* what decides it, if anything does */
    const Object *removed;          /* the stream or tag, where this change removes it */
} TagImage;

/* Of "web:prod" in `ns`. */
TagName tag_name(Arena *arena, const char *ns, const char *name);
/* Of an object reference that is written in `ns`. */
TagName tag_name_of(Arena *arena, const char *ns, Node reference);
bool tag_name_equal(TagName a, TagName b);
/* "shop/web:prod" */
const char *tag_name_text(Arena *arena, TagName name);

/* With the reference that a trigger would set. */
TagImage tag_resolve(Cluster *cluster, TagName name);
bool tag_image_equal(TagImage a, TagImage b);
/* The items of a tag in the stream's status, newest first. */
Node tag_history(Node stream, const char *tag);

#endif
