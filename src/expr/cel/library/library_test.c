#include "base/test.h"
#include "expr/cel/cel.h"

/* "true", "false", or how it failed: at compile time or when it ran. */
static const char *outcome(const char *source)
{
    Error error = {.arena = test_arena};
    CelEnvironment environment = {
        .arena = test_arena, .release = CEL_EVERYTHING, .mixed_literals = true};
    const CelProgram *program = cel_compile(&environment, (Bytes){source, strlen(source)}, &error);
    if (!program)
        return text_concat(test_arena, "refused: ", error.message, "");
    CelRun run = cel_run_new(test_arena, NULL);
    CelValue result = cel_evaluate(&run, program);
    if (cel_failed(result))
        return text_concat(test_arena, cel_type_name(result), ": ", result.text);
    return cel_is_true(result) ? "true" : "false";
}

static const char *const truths[] = {
    "bool('true') && bool('1') && !bool('F') && bool(true) && dyn(1) == 1 && type(1u) == uint",
    "int('-12') == -12 && int(7u) == 7 && int(-2.9) == -2 && int(timestamp(86400)) == 86400",
    "uint('12') == 12u && uint(7) == 7u && uint(2.9) == 2u",
    "double('1e3') == 1000.0 && double(-2) == -2.0 && double(2u) == 2.0",
    "string(-7) == '-7' && string(7u) == '7' && string(0.25) == '0.25' && string(false) == 'false'",
    "string(b'a\\xc3\\xb1') == 'añ' && bytes('añ') == b'a\\xc3\\xb1' && b'a' + b'b' == b'ab'",
    "string(duration('1m30s')) == '90s' && string(timestamp(0)) == '1970-01-01T00:00:00Z'",
    "7u + 2u == 9u && 7u - 2u == 5u && 7u * 2u == 14u && 7u / 2u == 3u && 7u % 2u == 1u",
    "1.5 + 1.0 == 2.5 && 1.5 - 1.0 == 0.5 && 1.5 * 2.0 == 3.0 && 3.0 / 2.0 == 1.5 && -(1.5) < 0.0",
    "'a' < 'b' && b'b' >= b'a' && false < true && 2 <= 2u && 2.5 > 2 && [1] + [2] == [1, 2]",
    "math.least(3, -1, 2) == -1 && math.least([2.5, 1.5]) == 1.5 && math.least(4u) == 4u",
    "math.greatest(1, 2.5) == 2.5 && math.greatest([1u, 3u]) == 3u && math.greatest(-4) == -4",
    "math.ceil(-1.5) == -1.0 && math.floor(-1.5) == -2.0 && math.trunc(-1.5) == -1.0",
    "math.round(2.5) == 3.0 && math.round(-2.5) == -3.0",
    "math.sqrt(9) == 3.0 && math.sqrt(16u) == 4.0 && math.sqrt(0.25) == 0.5",
    "math.isNaN(math.sqrt(-1)) && math.isInf(1.0 / 0.0) && math.isFinite(1.0) && !math.isInf(1.0)",
    "math.abs(-3) == 3 && math.abs(3u) == 3u && math.abs(-0.5) == 0.5",
    "math.sign(-7) == -1 && math.sign(0) == 0 && math.sign(7u) == 1u && math.sign(-0.5) == -1.0",
    "math.isNaN(math.sign(0.0 / 0.0))",
    "math.bitAnd(12, 10) == 8 && math.bitOr(12u, 10u) == 14u && math.bitXor(12, 10) == 6",
    "math.bitNot(0) == -1 && math.bitNot(0u) == 18446744073709551615u",
    ("math.bitShiftLeft(3, 2) == 12 && math.bitShiftRight(12u, 2) == 3u && math.bitShiftLeft(1, "
     "64) == 0"),
    "math.bitShiftRight(-1, 63) == 1",
    ("base64.encode(b'web') == 'd2Vi' && base64.decode('YQ==') == b'a' && base64.decode('YQ') == "
     "b'a'"),
    "[2, 1, 3].min() == 1 && ['a', 'c'].max() == 'c' && ![2, 1].isSorted()",
    "[1.5, 1.0].sum() == 2.5 && [1u, 2u].sum() == 3u && [duration('1s')].sum() == duration('1s')",
    "[5, 6, 5].indexOf(5) == 0 && [5, 6, 5].lastIndexOf(5) == 2 && [5].indexOf(7) == -1",
    "[5, 6, 7].slice(1, 2) == [6] && [5, 6, 5].distinct() == [5, 6] && [5, 6].reverse() == [6, 5]",
    "[[[1]], [[2]]].flatten(2) == [1, 2] && lists.range(3) == [0, 1, 2]",
    "sets.contains([1, 2], [2]) && !sets.contains([1], [2]) && sets.intersects([1, 2], [2, 3])",
    "optional.of(0).value() == 0 && !optional.ofNonZeroValue(0).hasValue()",
    "optional.ofNonZeroValue('a').hasValue() && !optional.ofNonZeroValue([]).hasValue()",
    ("optional.unwrap([optional.of(1), optional.none()]) == [1] && [optional.of(2)].unwrapOpt() == "
     "[2]"),
    "[1, 2].first() == optional.of(1) && [1, 2].last() == optional.of(2) && ![].last().hasValue()",
    "optional.none().or(optional.of(1)).optMap(x, x + 1) == optional.of(2)",
    "'añb'.charAt(1) == 'ñ' && 'ab'.charAt(2) == '' && 'añb'.reverse() == 'bña'",
    ("'abab'.indexOf('a', 1) == 2 && 'abab'.lastIndexOf('a') == 2 && 'abab'.lastIndexOf('a', 1) == "
     "0"),
    "'Añ'.lowerAscii() == 'añ' && 'añ'.upperAscii() == 'Añ' && ' \\ta b\\n'.trim() == 'a b'",
    "'aaa'.replace('a', 'b', 2) == 'bba' && 'a,b,c'.split(',', 2) == ['a', 'b,c']",
    "'añ'.split('') == ['a', 'ñ'] && 'a,b'.split(',', 0) == [] && 'abc'.substring(1) == 'bc'",
    "['a', 'b'].join() == 'ab' && ['a', 'b'].join('-') == 'a-b'",
    "'web'.contains('e') && 'web'.startsWith('we') && !'web'.endsWith('we')",
    "strings.quote('a\"\\n') == '\"a\\\\\"\\\\n\"'",
    "'%d%% %.2f %b %o %x %X'.format([5, 0.5, 5, 8, 255, 255]) == '5% 0.50 101 10 ff FF'",
    "'%x %b %s %s'.format(['ab', true, null, 2u]) == '6162 1 null 2'",
    "'%s %s'.format([[1, 2], duration('1m')]) == '[1, 2] 60s'",
    ("'a1b2c3'.findAll('[0-9]', 2) == ['1', '2'] && 'a12'.find('[0-9]+') == '12' && matches('a', "
     "'^a$')"),
    "duration('90m').getHours() == 1 && duration('90m').getMinutes() == 90",
    "duration('2m').getSeconds() == 120 && duration('1h') + duration('1m') == duration('61m')",
    ("timestamp(60) - timestamp(0) == duration('1m') && duration('1s') + timestamp(0) == "
     "timestamp(1)"),
    ("[timestamp('2024-03-01T22:30:05.25Z')].all(t, t.getFullYear() == 2024 && t.getMonth() == 2 "
     "&& t.getDate() == 1 && t.getDayOfMonth() == 0 && t.getDayOfYear() == 60 && t.getDayOfWeek() "
     "== 5 && t.getHours() == 22 && t.getMinutes() == 30 && t.getSeconds() == 5 && "
     "t.getMilliseconds() == 250)"),
    "timestamp(0).getHours('+02:00') == 2 && timestamp(0).getFullYear('-00:30') == 1969",
    "timestamp(0).getHours('UTC') == 0",
    "sign(quantity('-1m')) == -1 && quantity('1Ki').compareTo(quantity('1k')) == 1",
    ("quantity('1').add(quantity('500m')).asApproximateFloat() == 1.5 && "
     "!quantity('1m').isInteger()"),
    ("quantity('1').add(2).isLessThan(quantity('4')) && "
     "quantity('2').sub(quantity('1')).isInteger()"),
    "ip('192.0.2.1').family() == 4 && ip('::').family() == 6 && ip('::').isUnspecified()",
    "ip('169.254.0.1').isLinkLocalUnicast() && ip('fe80::1').isLinkLocalUnicast()",
    "ip('224.0.0.1').isLinkLocalMulticast() && ip('ff02::1').isLinkLocalMulticast()",
    "ip('192.0.2.1').isGlobalUnicast() && !ip('255.255.255.255').isGlobalUnicast()",
    ("ip.isCanonical('2001:db8::1') && !ip.isCanonical('2001:DB8::1') && string(ip('0::1')) == "
     "'::1'"),
    ("string(cidr('10.1.2.3/8').masked()) == '10.0.0.0/8' && cidr('10.1.2.3/8').ip() == "
     "ip('10.1.2.3')"),
    "cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16') && cidr('10.0.0.0/8').prefixLength() == 8",
    "!cidr('10.0.0.0/16').containsCIDR(cidr('10.0.0.0/8')) && !isCIDR('10.0.0.0/33')",
    ("[url('HTTPS://example.com:8443/a b')].all(u, u.getScheme() == 'https' && u.getHost() == "
     "'example.com:8443' && u.getPort() == '8443' && u.getEscapedPath() == '/a%20b')"),
    "!isURL('https://example.com:port') && !isURL('/a%zz') && isURL('mailto:a@example.com')",
    "[semver('1.2.3')].all(v, v.major() == 1 && v.minor() == 2 && v.patch() == 3)",
    ("semver('1.2.3+a').compareTo(semver('1.2.3+b')) == 0 && "
     "semver('1.9.0').isLessThan(semver('1.10.0'))"),
    "format.named('uuid').value() == format.uuid() && format.uuid() != format.date()",
    "format.date().validate('2023-02-29') == optional.of(['invalid date'])",
};

TEST_EACH(holds, truths)
{
    const char *result = outcome(truths[_i]);
    ck_assert_msg(text_equal(result, "true"), "%s gives %s", truths[_i], result);
}

static const struct {
    const char *source, *outcome;
} failures[] = {
    {"int('1.5')", "refused: '1.5' is not an int (at 1:1)"},
    {"int(1e19)", "refused: '1e+19' is not an int (at 1:1)"},
    {"int(18446744073709551615u)", "refused: '18446744073709551615' is not an int (at 1:1)"},
    {"uint(-1)", "refused: '-1' is not a uint (at 1:1)"},
    {"uint('-1')", "refused: '-1' is not a uint (at 1:1)"},
    {"double('fast')", "refused: 'fast' is not a double (at 1:1)"},
    {"bool('yes')", "refused: 'yes' is not a bool (at 1:1)"},
    {"string(b'\\xff')", "refused: the bytes are not UTF-8 (at 1:1)"},
    {"1 / 0", "error: division by zero"},
    {"1u % 0u", "error: modulus by zero"},
    {"1u - 2u", "error: integer overflow"},
    {"4611686018427387904 * 2", "error: integer overflow"},
    {"-(-9223372036854775807 - 1)", "error: integer overflow"},
    {"math.abs(-9223372036854775807 - 1)", "error: integer overflow"},
    {"math.bitShiftLeft(1, -1)", "error: the shift is negative"},
    {"base64.decode('*')", "error: the string is not base64"},
    {"[1].slice(0, 2)", "error: the slice is out of the list's range"},
    {"[1].filter(x, x > 1).min()", "error: the list is empty"},
    {"[[1]].flatten(-1)", "error: the depth is negative"},
    {"optional.none().value()", "error: the optional has no value"},
    {"'ab'.charAt(3)", "error: the index is out of the string's range"},
    {"'ab'.substring(2, 1)", "error: the index is out of the string's range"},
    {"'%d'.format([dyn('a')])",
     "refused: clause 1 of the format cannot print the type string (at 1:6)"},
    {"'%s %s'.format(['a'])",
     "refused: clause 2 of the format is incomplete or has no argument (at 1:9)"},
    {"'%y'.format([1])",
     "refused: clause 1 of the format is none of %s %d %e %f %b %o %x %X (at 1:6)"},
    {"timestamp(0).getHours('Europe/Paris')", "unknown: the database of time zones"},
    {"timestamp('9999-12-31T23:59:59Z') + duration('1s')", "error: the timestamp is out of range"},
    {"timestamp('2024-03-01')", "refused: '2024-03-01' is not a timestamp (at 1:1)"},
    {"quantity('1m').asInteger()", "error: 1m is not an int"},
    {"quantity('much')", "error: 'much' is not a quantity"},
    {"cidr('10.0.0.0/8').containsIP('ten')", "error: 'ten' is not an IP address"},
    {"url('example.com')", "error: 'example.com' is not a URL"},
    {"semver('1.2')", "error: '1.2' is not a semantic version"},
};

TEST_EACH(fails_and_says_why, failures)
{
    ck_assert_str_eq(outcome(failures[_i].source), failures[_i].outcome);
}

static const struct {
    const char *name, *good, *bad;
} formats[] = {
    {"dns1123Label", "1a", "a.b"},
    {"dns1123Subdomain", "a.b", "a.b-"},
    {"dns1035Label", "a1", "1a"},
    {"dns1123LabelPrefix", "1a-", "a.b-"},
    {"dns1123SubdomainPrefix", "a.b-", "A-"},
    {"dns1035LabelPrefix", "a-", "1a-"},
    {"qualifiedName", "a.b/C", "a/b/c"},
    {"labelValue", "", "a/b"},
    {"uuid", "123e4567-e89b-42d3-a456-426614174000", "123e"},
    {"datetime", "2024-03-01T12:00:00Z", "2024-03-01"},
    {"uri", "/a", "a"},
    {"byte", "YQ==", "YQ"},
    {"date", "2024-02-29", "2024-2-9"},
};

static const char *is_refused(const char *format, const char *text)
{
    return outcome(text_format(test_arena, "format.%s().validate('%s').hasValue()", format, text));
}

TEST_EACH(each_format_checks_its_own_rule, formats)
{
    ck_assert_str_eq(is_refused(formats[_i].name, formats[_i].good), "false");
    ck_assert_str_eq(is_refused(formats[_i].name, formats[_i].bad), "true");
}
