/* References to container images. */
#ifndef KUBE_IMAGE_H
#define KUBE_IMAGE_H

#include "base/text.h"

/* No member is NULL. */
typedef struct {
    const char *registry; /* "docker.io" where none is written */
    const char *path;     /* "acme/web" */
    const char *tag;      /* "latest" where neither it nor a digest is written */
    const char *digest;   /* "sha256:...", or "" */
} Image;

bool image_parse(Arena *arena, const char *text, Image *image);
/* Why the kubelet refuses the reference, worded to follow it; NULL where it does not. */
const char *image_flaw(Arena *arena, const char *text);
/* In full: with its digest, or else with its tag. */
const char *image_text(Arena *arena, Image image);
/* Whether the default pull policy is Always: the reference is valid and its tag is "latest". */
bool image_means_latest(Arena *arena, const char *text);

/* Whether it looks like something that a script fills in, such as "${IMAGE}" or "IMAGE:TAG". */
bool image_is_placeholder(const char *text);

#endif
