/* The formats of names and keys. Each function returns NULL for a text that fits, or else what
 * the text lacks, as in "must be at most 63 characters". */
#ifndef KUBE_NAME_H
#define KUBE_NAME_H

#include "base/text.h"

typedef const char *Format(const char *text);

/* RFC 1123: "web-1". */
const char *dns_label_error(const char *text);
/* RFC 1035: a DNS label with a letter first. */
const char *dns_1035_label_error(const char *text);
/* Labels joined by dots. */
const char *dns_subdomain_error(const char *text);
/* A subdomain that may end with ".". */
const char *dns_host_error(const char *text);
/* A subdomain that may start with "*.". */
const char *dns_wildcard_error(const char *text);
/* A resolver's search domain, whose labels may hold "_". */
const char *dns_search_error(const char *text);
/* Also called a qualified name: "example.com/Team_1". */
const char *label_key_error(const char *text);
const char *label_value_error(const char *text);
/* A label key whose prefix may hold capitals. */
const char *annotation_key_error(const char *text);
/* An IANA service name: "http-alt". */
const char *port_name_error(const char *text);
/* A key of a ConfigMap or Secret. */
const char *data_key_error(const char *text);
/* What fits one segment of a URL, the least that any object's name must. */
const char *path_segment_error(const char *text);
const char *env_name_error(const char *text);
/* The stricter rule for environment variables up to Kubernetes 1.31. */
const char *strict_env_name_error(const char *text);
const char *header_name_error(const char *text);
const char *sysctl_name_error(const char *text);

/* A spelling close to `text` that fits `format`; NULL where there is none. */
const char *name_mend(Arena *arena, const char *text, Format *format);

/* The length of `name` without the hash that kustomize appends to a generated ConfigMap or Secret;
 * 0 where it has none. */
size_t generated_name_stem(const char *name);

#endif
