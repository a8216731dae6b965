/* Kyverno's functions that need nothing but their arguments. */
#include "base/sha256.h"
#include "doc/json.h"
#include "doc/read.h"
#include "kube/image.h"
#include "systems/kyverno/cel/dialect.h"

#define IMAGE "kyverno.Image"

enum { REGISTRY, REPOSITORY, TAG, DIGEST, IDENTIFIER, PART_COUNT };

typedef struct {
    CelOpaque opaque;
    const char *parts[PART_COUNT];
} Reference;

enum { VALUE, TEST };

static CelValue parse_image(const CelCall *call)
{
    Arena *arena = call->run->arena;
    const char *text = cel_terminated(call->run, call->args[0]);
    Image image;
    bool valid = image_parse(arena, text, &image);
    if (call->variant == TEST)
        return cel_bool(valid);
    if (!valid)
        return cel_error(call->run, "'%s' is not an image", cel_show(call->run, call->args[0]));
    bool on_hub = TEXT_IS_ONE_OF(image.registry, "docker.io", "index.docker.io");
    Reference *reference = NEW(arena, Reference);
    *reference = (Reference){
        {IMAGE, cel_bytes(call->args[0])},
        {[REGISTRY] = on_hub ? "index.docker.io" : image.registry,
         [REPOSITORY] = text_concat(arena, on_hub && !strchr(image.path, '/') ? "library/" : "",
                                    image.path, ""),
         [TAG] = *image.digest ? "" : image.tag,
         [DIGEST] = image.digest,
         [IDENTIFIER] = *image.digest ? image.digest : image.tag}};
    return cel_opaque(&reference->opaque);
}

static CelValue image_part(const CelCall *call)
{
    return cel_text(((const Reference *)call->args[0].opaque)->parts[call->variant]);
}

static CelValue has_image_part(const CelCall *call)
{
    return cel_bool(image_part(call).length);
}

enum { JSON, YAML };

static CelValue parse_document(const CelCall *call)
{
    CelRun *run = call->run;
    if (!cel_spend(run, 100 + (uint64_t)call->args[0].length))
        return cel_give_up(run);
    const char *text = cel_terminated(run, call->args[0]);
    Node document = (call->variant == JSON ? json_read : read_yaml)(run->arena, text);
    if (!node_exists(document))
        return cel_error(run, "the string is not %s", call->variant == JSON ? "JSON" : "YAML");
    return cel_from_node(run, document.value, NULL);
}

static CelValue write_json(const CelCall *call)
{
    CelValue failure;
    Node node = cel_to_node(call->run, call->args[0], &failure);
    return failure.kind ? failure
                        : cel_text(json_write(call->run->arena, node, WRITE_AS_GO | WRITE_SECRETS));
}

static CelValue parse_service_account(const CelCall *call)
{
    Arena *arena = call->run->arena;
    Strings parts = text_split(arena, cel_terminated(call->run, call->args[0]), ':');
    bool fits = parts.count == 4 && text_equal(parts.items[0], "system") &&
                text_equal(parts.items[1], "serviceaccount");
    CelValue pairs[] = {cel_text("Namespace"), cel_text(fits ? parts.items[2] : ""),
                        cel_text("Name"), cel_text(fits ? parts.items[3] : "")};
    return cel_map((CelValues){arena_copy(arena, pairs, sizeof pairs), COUNT_OF(pairs), 0});
}

static CelValue sha256(const CelCall *call)
{
    cel_spend(call->run, 20 + call->args[0].length / 4);
    return cel_text(sha256_hex(call->run->arena, cel_bytes(call->args[0])));
}

static CelValue not_modelled(const CelCall *call)
{
    (void)call;
    return cel_unknown("a function of Kyverno that is not modelled");
}

const CelFunction kyverno_text_functions[] = {
    /* Kyverno's takes any target, and gives back what is no optional. */
    {".orValue", "dyn dyn : dyn", NULL, 0},

    {"image", "string : " IMAGE, parse_image, VALUE},
    {"parseImageReference", "string : " IMAGE, parse_image, VALUE},
    {"isImage", "string : bool", parse_image, TEST},
    {".registry", IMAGE " : string", image_part, REGISTRY},
    {".repository", IMAGE " : string", image_part, REPOSITORY},
    {".tag", IMAGE " : string", image_part, TAG},
    {".digest", IMAGE " : string", image_part, DIGEST},
    {".identifier", IMAGE " : string", image_part, IDENTIFIER},
    {".containsDigest", IMAGE " : bool", has_image_part, DIGEST},
    {"json.unmarshal", "string : dyn", parse_document, JSON},
    {"json.marshal", "dyn : string", write_json, 0},
    {"yaml.parse", "string : dyn", parse_document, YAML},
    {"sha256", "string : string", sha256, 0},
    {"hash.sha256", "string : string", sha256, 0},
    {"parseServiceAccount", "string : dyn", parse_service_account, 0},
    {"user.parseServiceAccount", "string : dyn", parse_service_account, 0},

    {"md5", "string : string", not_modelled, 0},
    {"sha1", "string : string", not_modelled, 0},
    {"hash.md5", "string : string", not_modelled, 0},
    {"hash.sha1", "string : string", not_modelled, 0},
    {"gzip.compress", "dyn : bytes", not_modelled, 0},
    {"gzip.decompress", "bytes : string", not_modelled, 0},
    {"x509.decode", "string : dyn", not_modelled, 0},
    {"math.round", "double int : double", not_modelled, 0},
    {"time.toCron", "timestamp : string", not_modelled, 0},
    {"time.truncate", "timestamp duration : timestamp", not_modelled, 0},
    {"listObjToMap", "list list string string : map", not_modelled, 0},
    {"transform.listObjToMap", "list list string string : map", not_modelled, 0},
    {"regex.replace", "string string string : string", not_modelled, 0},
    {"regex.replace", "string string string int : string", not_modelled, 0},
    {"regex.extract", "string string : optional<string>", not_modelled, 0},
    {"regex.extractAll", "string string : list<string>", not_modelled, 0},
    {0},
};
