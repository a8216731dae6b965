/* Reads what a kustomization names; `name` is relative to its directory. What is missing or bad
 * fails the build. What is remote, in a submodule or encrypted becomes a hole of the given kind.
 * The result is NULL or false in both cases. */
#ifndef RENDER_KUSTOMIZE_FILES_H
#define RENDER_KUSTOMIZE_FILES_H

#include "render/kustomize/build.h"

/* A file or a directory. */
const Entry *files_find(Build *build, Node name, HoleKind kind);
const Entry *files_find_file(Build *build, Node name, HoleKind kind);
/* Finds a file, and puts its content in `bytes`. */
const Entry *files_read(Build *build, Node name, HoleKind kind, Bytes *bytes);
bool files_parse(Build *build, const Entry *file, HoleKind kind, Nodes *documents);
/* Finds a file and parses it. */
bool files_documents(Build *build, Node name, HoleKind kind, Nodes *documents);
/* As files_documents, for a file that holds one. `document` is empty where it holds none. */
bool files_document(Build *build, Node name, HoleKind kind, Node *document);

void files_refuse_repeated_key(Build *build, const Document *document);

/* Whether what might be a file's name is YAML instead. */
bool files_is_inline(Node text);
/* The documents in a string, each value placed where it stands in that string. */
Nodes files_inline(Build *build, Node text);

bool files_is_remote(const char *name);

#endif
