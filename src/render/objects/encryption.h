/* Files that SOPS or git-crypt has encrypted. Nothing is ever decrypted. */
#ifndef RENDER_OBJECTS_ENCRYPTION_H
#define RENDER_OBJECTS_ENCRYPTION_H

#include "doc/node.h"

/* Reasons for skipping a file. */
#define SOPS_HIDES_IDENTITY "SOPS has encrypted its kind or name"
#define GIT_CRYPT_HIDES_ALL "git-crypt has encrypted it"

bool sops_has_encrypted(Node document);
/* The document as it is once decrypted, but with VALUE_UNKNOWN on each encrypted text. */
Node sops_without_decrypting(Arena *arena, Node document);
/* Whether its apiVersion, kind, namespace or name is encrypted. */
bool sops_hides_identity(Node object);

bool git_crypt_has_encrypted(Bytes content);

#endif
