/* Label selectors. `labels` is an object's metadata.labels, and may be empty. */
#ifndef KUBE_SELECTOR_H
#define KUBE_SELECTOR_H

#include "base/error.h"
#include "doc/node.h"

/* The API server puts this label on every Namespace. */
#define NAMESPACE_NAME_LABEL "kubernetes.io/metadata.name"

/* A LabelSelector: matchLabels and matchExpressions. An absent or empty one matches everything. */
bool selector_matches(Node selector, Node labels);
/* Whether a LabelSelector asks only about NAMESPACE_NAME_LABEL, so that it can be decided for a
 * namespace whose manifest is not given. */
bool selector_needs_only_name(Node selector);
/* A plain map, as in a Service: every pair must be among the labels. */
bool labels_contain(Node labels, Node wanted);
/* One of In, NotIn, Exists and DoesNotExist, on a value that may be absent. */
bool requirement_holds(const char *operator_name, Node values, Node value);
/* The LabelSelector for a text such as "app=web,tier in (a,b),!old"; empty where it is bad. */
Node selector_parse(Arena *arena, const char *text, Error *error);

#endif
