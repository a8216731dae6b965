/* The parts of a build that cannot be had, and what may depend on them. They travel outwards with
 * the resources, and reach the job when the build ends. */
#ifndef RENDER_KUSTOMIZE_HOLES_H
#define RENDER_KUSTOMIZE_HOLES_H

#include "render/kustomize/build.h"

/* `name` stands for the missing part in a sentence, and `reason` is reported for `at`, an entry of
 * the present kustomization. The result is good until the next hole is added. */
BuildHole *holes_add(Build *build, HoleKind kind, Node at, const char *name, const char *reason);
/* A file that is there, but cannot be read without a key. */
void holes_add_encrypted(Build *build, HoleKind kind, const Entry *file, const char *reason);
BuildHole *holes_last(Build *build);
void holes_add_input(Build *build, BuildHole *hole, const char *path);

/* The last hole may change this resource in any way. */
void holes_may_rewrite(Build *build, Resource *resource);
void holes_may_rewrite_all(Build *build, Resources *resources);
/* Applies the holes of kind HOLE_CONFIGURATION, which concern the custom resources of all
 * levels. */
void holes_may_configure(Build *build, Resources *resources);

/* Whether an object that is not among the resources gathered so far may still be in the build. */
bool holes_may_hold_objects(const Build *build);
bool holes_include(const Build *build, HoleKind kind);
/* An edit of this file or directory may alter the objects that the holes hold. */
void holes_depend_on(Build *build, const char *path);
/* Calls holes_depend_on for each file that `settings`, the value of `field`, names. */
void holes_depend_on_named(Build *build, Node settings, const char *field);

/* Hands them to the job. */
void holes_report(Build *build);

#endif
