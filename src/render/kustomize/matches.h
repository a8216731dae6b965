/* Whether each `images` entry and each patch's `target` matched an object. kustomize is silent
 * where one does not. See Matcher in render/root.h. */
#ifndef RENDER_KUSTOMIZE_MATCHES_H
#define RENDER_KUSTOMIZE_MATCHES_H

#include "render/kustomize/build.h"

/* `images` are the names, without tags, of those that the resources run. */
void matches_note_image(Build *build, Node entry, bool matched, Strings images);
/* `patch` is the first document of the patch. */
void matches_note_target(Build *build, const Resources *resources, Node target, Node patch,
                         bool matched);

#endif
