#include "zend/opcodes/code.hpp"

#include "support/lru_cache.hpp"

#include <algorithm>
#include <unordered_map>

namespace rindow::opcodes {
namespace {

constexpr size_t maxDescribedBytes = size_t{16} << 20U;

struct KnownCode {
    LruCache<std::string, CodeId> byDescription{maxDescribedBytes};
    std::unordered_map<const zend_op*, CodeId> byAddress;
    CodeId lastId = 0;
    std::string description;
};

thread_local KnownCode knownCode;

// Serialises all that a translation may read of a function, as the key that identifies it.
class Describer {
public:
    explicit Describer(std::string& text) : text_(text) {}

    void add(const zend_op_array& code)
    {
        constexpr uint32_t meaningful = ZEND_ACC_STATIC | ZEND_ACC_VARIADIC | ZEND_ACC_HAS_RETURN_TYPE |
                                        ZEND_ACC_RETURN_REFERENCE | ZEND_ACC_GENERATOR | ZEND_ACC_STRICT_TYPES;
        const uint32_t counts[] = {code.fn_flags & meaningful,
                                   code.last,
                                   code.num_args,
                                   static_cast<uint32_t>(code.last_var),
                                   static_cast<uint32_t>(code.last_literal),
                                   static_cast<uint32_t>(code.last_try_catch),
                                   code.num_dynamic_func_defs,
                                   code.line_start};
        addBytes(counts);
        add(code.filename);
        add(code.function_name);
        std::for_each(code.opcodes, code.opcodes + code.last, [&](const zend_op& step) { add(step, code); });
        std::for_each(code.literals, code.literals + code.last_literal, [this](const zval& value) { add(&value); });
        std::for_each(code.vars, code.vars + code.last_var, [this](const zend_string* name) { add(name); });
        const int first = (code.fn_flags & ZEND_ACC_HAS_RETURN_TYPE) != 0 ? -1 : 0;
        for (int at = first; at < static_cast<int>(code.num_args + ((code.fn_flags & ZEND_ACC_VARIADIC) != 0 ? 1 : 0));
             ++at) {
            add(code.arg_info[at].type);
        }
        std::for_each(code.dynamic_func_defs, code.dynamic_func_defs + code.num_dynamic_func_defs,
                      [this](const zend_op_array* inner) { add(*inner); });
    }

private:
    template <class Plain>
    void addBytes(const Plain& plain)
    {
        text_.append(reinterpret_cast<const char*>(&plain), sizeof(plain));
    }

    void add(const zend_string* string)
    {
        addBytes(static_cast<uint32_t>(ZSTR_LEN(string)));
        text_ += zend::view(string);
    }

    void add(zend_type type)
    {
        addBytes(ZEND_TYPE_FULL_MASK(type));
        if (ZEND_TYPE_HAS_NAME(type)) {
            add(ZEND_TYPE_NAME(type));
        }
        for (uint32_t at = 0; ZEND_TYPE_HAS_LIST(type) && at < ZEND_TYPE_LIST(type)->num_types; ++at) {
            add(ZEND_TYPE_LIST(type)->types[at]);
        }
    }

    void add(const zend_op& step, const zend_op_array& code)
    {
        const auto numberOf = [&](uint8_t type, znode_op node, uint32_t flags) {
            // PHP leaves garbage in an operand that stands for $this, `[]` or a constructor.
            const uint32_t use = flags & ZEND_VM_OP_MASK;
            if (type == IS_UNUSED &&
                (use == 0 || use == ZEND_VM_OP_THIS || use == ZEND_VM_OP_NEXT || use == ZEND_VM_OP_CONSTRUCTOR)) {
                return 0U;
            }
            return type == IS_CONST ? static_cast<uint32_t>(RT_CONSTANT(&step, node) - code.literals) : node.num;
        };
        const uint32_t flags = zend_get_opcode_flags(step.opcode);
        const uint32_t kinds = step.opcode | step.op1_type << 8U | step.op2_type << 16U | step.result_type << 24U;
        const uint32_t fields[] = {kinds,
                                   numberOf(step.op1_type, step.op1, ZEND_VM_OP1_FLAGS(flags)),
                                   numberOf(step.op2_type, step.op2, ZEND_VM_OP2_FLAGS(flags)),
                                   numberOf(step.result_type, step.result, 0),
                                   step.extended_value,
                                   step.lineno};
        addBytes(fields);
    }

    // An expression among the literals is evaluated for each launch, so its kind is enough.
    void add(const zval* value)
    {
        text_ += static_cast<char>(Z_TYPE_P(value));
        if (Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_DOUBLE) {
            addBytes(value->value);
        } else if (Z_TYPE_P(value) == IS_STRING) {
            add(Z_STR_P(value));
        } else if (Z_TYPE_P(value) == IS_ARRAY) {
            addBytes(zend_hash_num_elements(Z_ARRVAL_P(value)));
            zend::forEach(Z_ARRVAL_P(value), [this](const zval* element, const zend_string* key, zend_ulong index) {
                text_ += key != nullptr ? 's' : 'i';
                key != nullptr ? add(key) : addBytes(index);
                add(element);
            });
        }
    }

    std::string& text_;
};

CodeId identifyByContent(const zend_op_array& code, KnownCode& known)
{
    known.description.clear();
    Describer(known.description).add(code);
    if (const CodeId* found = known.byDescription.find(known.description)) {
        return *found;
    }
    return known.byDescription.insert(known.description, ++known.lastId, known.description.size());
}

} // namespace

CodeId identify(const zend_op_array& code)
{
    KnownCode& known = knownCode;
    // The code of a closure can be freed within a request, as after eval().
    if ((code.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE) {
        return identifyByContent(code, known);
    }
    CodeId& id = known.byAddress[code.opcodes];
    return id != 0 ? id : id = identifyByContent(code, known);
}

void forgetAddresses()
{
    knownCode.byAddress.clear();
}

} // namespace rindow::opcodes
