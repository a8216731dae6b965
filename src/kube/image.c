#include "kube/image.h"

#include <ctype.h>

#define LOWER_OR_DIGIT "abcdefghijklmnopqrstuvwxyz0123456789"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

static bool is_word(const char *text, const char *alphabet)
{
    return *text && !text[strspn(text, alphabet)];
}

static bool is_path(const char *path)
{
    for (const char *at = path; *at; at++)
        if (*at == '/' &&
            (at == path || !isalnum((unsigned char)at[-1]) || !isalnum((unsigned char)at[1])))
            return false;
    return is_word(path, LOWER_OR_DIGIT "._-/") && isalnum((unsigned char)*path);
}

/* Ends a text at `separator`, and gives what followed. */
static const char *cut_at(char *separator)
{
    if (!separator)
        return NULL;
    *separator = '\0';
    return separator + 1;
}

bool image_parse(Arena *arena, const char *text, Image *image)
{
    char *name = text_copy(arena, text), *path = name;
    const char *digest = cut_at(strchr(name, '@')), *registry = "docker.io";
    char *slash = strchr(name, '/');
    if (slash &&
        (name + strcspn(name, ".:" UPPER) < slash || text_starts_with(name, "localhost/"))) {
        cut_at(slash);
        registry = name;
        path = slash + 1;
    }
    const char *tag = cut_at(strchr(path, ':'));
    *image = (Image){registry, path, tag ? tag : digest ? "" : "latest", digest ? digest : ""};
    return is_word(registry, LOWER_OR_DIGIT UPPER ".-:[]") && is_path(path) &&
           (!tag || is_word(tag, LOWER_OR_DIGIT UPPER "._-")) && (!digest || strchr(digest, ':'));
}

const char *image_text(Arena *arena, Image image)
{
    return text_format(arena, "%s/%s%c%s", image.registry, image.path, *image.digest ? '@' : ':',
                       *image.digest ? image.digest : image.tag);
}

bool image_means_latest(Arena *arena, const char *text)
{
    Image image;
    return image_parse(arena, text, &image) && text_equal(image.tag, "latest");
}

const char *image_flaw(Arena *arena, const char *text)
{
    enum { LONGEST_TAG = 128, SHA256_DIGITS = 64 };
    Image image;
    if (strstr(text, "://"))
        return "starts with a scheme, which an image has not";
    bool parses = image_parse(arena, text, &image);
    if (!is_path(image.path))
        return "has a name that is not lower-case letters and digits, joined by '.', '_', '-' or "
               "'/'";
    if (!parses || *image.tag == '.' || *image.tag == '-' || strlen(image.tag) > LONGEST_TAG)
        return "is not HOST/NAME:TAG@DIGEST, with a tag of letters, digits, '_', '.' and '-'";
    const char *digits =
        text_starts_with(image.digest, "sha256:") ? image.digest + strlen("sha256:") : NULL;
    return digits && (strlen(digits) != SHA256_DIGITS || !is_word(digits, "0123456789abcdef"))
               ? "has a digest that is not 64 hexadecimal digits"
               : NULL;
}

bool image_is_placeholder(const char *text)
{
    return strpbrk(text, "${}<>%#()") || strstr(text, "__") || !strpbrk(text, "/:") ||
           strcspn(text, "abcdefghijklmnopqrstuvwxyz") > strcspn(text, "/:");
}
