#include "kube/image.h"

#include "base/test.h"

static const struct {
    const char *written, *full;
} references[] = {
    {"nginx", "docker.io/nginx:latest"},
    {"acme/web:1.4", "docker.io/acme/web:1.4"},
    {"localhost/web", "localhost/web:latest"},
    {"registry:5000/web:V1@sha256:ab", "registry:5000/web@sha256:ab"},
    {"acme/Web", NULL},
    {"web:", NULL},
    {"acme//web", NULL},
    {"", NULL},
};

TEST_EACH(spells_a_reference_out, references)
{
    Image image;
    bool parsed = image_parse(test_arena, references[_i].written, &image);
    ck_assert_pstr_eq(parsed ? image_text(test_arena, image) : NULL, references[_i].full);
}

static const struct {
    const char *written;
    bool latest;
} tags[] = {
    {"nginx", true},
    {"nginx:latest", true},
    {"registry:5000/web", true},
    {"web:latest@sha256:ab", true},
    {"web@sha256:ab", false},
    {"web:latest-1", false},
    {"acme.io/Team/web", false},
    {"", false},
};

TEST_EACH(only_a_valid_reference_means_latest, tags)
{
    ck_assert(image_means_latest(test_arena, tags[_i].written) == tags[_i].latest);
}
