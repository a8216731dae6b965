/* What a kustomization names. `name` is relative to its directory. What is missing or bad fails
 * the build, what is remote skips it, and the result is then empty. */
#ifndef RENDER_KUSTOMIZE_FILES_H
#define RENDER_KUSTOMIZE_FILES_H

#include "render/kustomize/build.h"

/* A file or a directory. */
const Entry *files_find(Build *build, Node name);
/* A file, whose content goes to `bytes`. */
const Entry *files_read(Build *build, Node name, Bytes *bytes);
Nodes files_parse(Build *build, const Entry *file);
Nodes files_documents(Build *build, Node name);
/* The first. */
Node files_document(Build *build, Node name);

/* Whether what might be a file's name is YAML instead. */
bool files_is_inline(Node text);
/* The documents in a string, each value placed where it stands in that string. */
Nodes files_inline(Build *build, Node text);

bool files_is_remote(const char *name);

#endif
