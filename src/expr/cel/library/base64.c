#include "base/base64.h"
#include "expr/cel/library/library.h"

CelValue cel_decode_base64(CelRun *run, CelValue string)
{
    cel_spend_bytes(run, string.length);
    const char *text = cel_terminated(run, string);
    Bytes bytes = base64_decode(run->arena, text);
    if (!bytes.data && string.length % 4 > 1)
        bytes = base64_decode(
            run->arena, text_concat(run->arena, text, string.length % 4 == 2 ? "==" : "=", ""));
    if (!bytes.data)
        return cel_error(run, "the string is not base64");
    return (CelValue){.kind = CEL_BYTES, .length = (uint32_t)bytes.length, .text = bytes.data};
}

static CelValue decode(const CelCall *call)
{
    return cel_decode_base64(call->run, call->args[0]);
}

static CelValue encode(const CelCall *call)
{
    cel_spend(call->run, call->args[0].length / 7);
    return cel_text(base64_encode(call->run->arena, cel_bytes(call->args[0])));
}

const CelFunction cel_base64_functions[] = {
    {"base64.decode", "string : bytes", decode, 0},
    {"base64.encode", "bytes : string", encode, 0},
    {0},
};
