#include "cl/core/error.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/item_errors.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

#include "arginfo/BuildException_arginfo.h"
#include "arginfo/OpenCLException_arginfo.h"
#include "arginfo/TranslationException_arginfo.h"

namespace {

zend_class_entry* openclExceptionEntry = nullptr;
zend_class_entry* buildExceptionEntry = nullptr;
zend_class_entry* translationExceptionEntry = nullptr;

// The one place where the errors of src/cl, src/compiler and src/array become PHP's.
void translate()
{
    try {
        throw;
    } catch (const cl::BuildError& error) {
        zend::guarded([&] {
            zend_object* exception = zend_throw_exception(buildExceptionEntry, error.what(), error.code());
            zend_update_property_stringl(buildExceptionEntry, exception, ZEND_STRL("buildLog"), error.log().data(),
                                         error.log().size());
        });
    } catch (const compiler::Refusal& refusal) {
        zend::raiseAt(translationExceptionEntry, {refusal.what()}, refusal.file, refusal.line);
    } catch (const array::Failure& failure) {
        raiseFailure(failure);
    } catch (const cl::Error& error) {
        zend::raise(openclExceptionEntry, {error.what()}, error.code());
    } catch (const cl::BadArgument& error) {
        const uint32_t position = zend::positionOf(error.parameter());
        const std::string subject = position == 0 ? join({"the ", error.parameter(), " "}) : "";
        zend::raiseForArgument(spl_ce_InvalidArgumentException, position, {subject, error.what()}, error.code());
    }
}

zend::Value readProperty(zend_class_entry* scope, zend_object* object, std::string_view name)
{
    zend::Value computed;
    zval* value = zend_read_property(scope, object, name.data(), name.size(), true, computed.get());
    ZVAL_DEREF(value);
    return zend::Value(value);
}

} // namespace

RINDOW_METHOD(OpenCLException, getErrorName)
{
    zend::Value code = readProperty(zend_ce_exception, call.thisObject(), "code");
    const bool isCode =
        Z_TYPE_P(code.get()) == IS_LONG && Z_LVAL_P(code.get()) == static_cast<cl_int>(Z_LVAL_P(code.get()));
    call.returns(cl::errorName(isCode ? static_cast<cl_int>(Z_LVAL_P(code.get())) : 1));
}

RINDOW_METHOD(BuildException, getBuildLog)
{
    zend::Value log = readProperty(buildExceptionEntry, call.thisObject(), "buildLog");
    call.returns(Z_TYPE_P(log.get()) == IS_STRING ? zend::view(Z_STR_P(log.get())) : "");
}

void registerExceptions()
{
    openclExceptionEntry = register_class_Rindow_OpenCL_OpenCLException(spl_ce_RuntimeException);
    buildExceptionEntry = register_class_Rindow_OpenCL_BuildException(openclExceptionEntry);
    translationExceptionEntry = register_class_Rindow_OpenCL_TranslationException(spl_ce_LogicException);
    zend::setTranslator(translate);
}

} // namespace rindow::classes
