#include "classes/programs/program.hpp"

#include "classes/common/classes.hpp"
#include "classes/common/info.hpp"
#include "classes/devices/device_list.hpp"
#include "classes/programs/value.hpp"
#include "zend/stream.hpp"

namespace rindow::classes {

#include "arginfo/Program_arginfo.h"

namespace {

constexpr size_t maxHeaderName = 255;

enum Mode : zend_long { SourceCode, Binary, BuiltInKernel, CompiledProgram };

std::string joined(const std::vector<std::string>& parts, const char* separator)
{
    std::string text;
    for (const std::string& part : parts) {
        text += join({&part == parts.data() ? "" : separator, part});
    }
    return text;
}

std::string readText(const zend::Argument& argument, const char* separator = "")
{
    std::string text = joined(argument.strings(), separator);
    if (argument.withoutNul(text).empty()) {
        argument.refuse({"must not be empty"});
    }
    return text;
}

cl::Devices readDevices(const zend::Argument& argument, const cl::Devices& allowed, const char* owner)
{
    return cl::withoutRepeats(readDevicesAmong(argument, allowed, owner));
}

cl::ProgramPtr readProgramIn(const zend::Argument& argument, const zval* element, const cl::Context& context)
{
    const cl::ProgramPtr& program = argument.objectIn<ProgramObject>(element).program;
    if (&program->context() != &context) {
        argument.refuse({"must hold only Programs of the same context"}, CL_INVALID_CONTEXT);
    }
    return program;
}

std::vector<cl::ProgramPtr> readParts(const zend::Argument& argument, const cl::Context& context)
{
    std::vector<cl::ProgramPtr> parts;
    zend::forEachValue(argument.array(),
                       [&](const zval* element) { parts.push_back(readProgramIn(argument, element, context)); });
    if (parts.empty()) {
        argument.refuse({"must not be empty"});
    }
    return parts;
}

std::vector<std::pair<std::string, cl::ProgramPtr>> readHeaders(const zend::Argument& argument,
                                                                const cl::Context& context)
{
    std::vector<std::pair<std::string, cl::ProgramPtr>> headers;
    if (HashTable* entries = argument.arrayOrNull()) {
        zend::forEach(entries, [&](const zval* element, const zend_string* key, zend_ulong /*index*/) {
            const std::string_view name = key != nullptr ? argument.withoutNul(zend::view(key)) : "";
            // Drivers write each header to a file of that name.
            if (name.empty() || name.front() == '/' || name.back() == '/' || contains(join({"/", name, "/"}), "/../")) {
                argument.refuse({"must have include names as its keys: relative paths without \"..\""});
            }
            if (name.size() > maxHeaderName) {
                argument.refuse({"must have include names of at most ", maxHeaderName, " bytes"});
            }
            headers.emplace_back(name, readProgramIn(argument, element, context));
        });
    }
    return headers;
}

void specialize(cl::Program& program, const zend::Argument& constants)
{
    zend::forEach(constants.array(), [&](const zval* value, const zend_string* key, zend_ulong id) {
        if (key != nullptr || id > UINT32_MAX) {
            constants.refuse({"must have the ids of specialization constants as its keys"});
        }
        const bool isBoolean = Z_TYPE_P(value) == IS_TRUE || Z_TYPE_P(value) == IS_FALSE;
        program.specialize(static_cast<cl_uint>(id), isBoolean ? std::string(1, Z_TYPE_P(value) == IS_TRUE ? 1 : 0)
                                                               : constants.objectIn<ValueObject>(value).bytes);
    });
}

cl::FileAccess scriptFiles()
{
    const auto read = [](const std::string& path) -> std::optional<cl::SourceFile> {
        cl::SourceFile file;
        return zend::readSourceFile(path, file.bytes, file.identity) ? std::optional(std::move(file)) : std::nullopt;
    };
    return {read, zend::wholePath, PG(open_basedir) != nullptr && *PG(open_basedir) != '\0'};
}

void returnBuilt(const zend::Call& call, ContextObject& context, std::string_view options,
                 FunctionRef<cl::ProgramPtr()> create)
{
    auto& self = call.createStatic<ProgramObject>();
    self.attach(context, create());
    self.program->build(self.program->devices(), std::string(options), scriptFiles());
}

std::vector<std::string> codesOf(const cl::Program& program)
{
    std::vector<std::string> codes;
    for (const cl::DevicePtr& device : program.devices()) {
        codes.push_back(program.exporterFor(device)->codeOf({device}).front());
    }
    return codes;
}

std::vector<size_t> sizesOf(const std::vector<std::string>& codes)
{
    std::vector<size_t> sizes;
    for (const std::string& code : codes) {
        sizes.push_back(code.size());
    }
    return sizes;
}

} // namespace

void ProgramObject::describe(zend::Fields& fields)
{
    const bool built = !program->executable().runsOn.empty();
    fields.add("devices", namesOf(program->devices()));
    fields.add("built", built);
    fields.add("kernels", built ? program->executable().kernelNames() : std::vector<std::string>());
}

RINDOW_METHOD(Program, __construct)
{
    auto& context = call.next().object<ContextObject>();
    const zend::Argument sources = call.next();
    const zend_long mode = call.next().integerOr(SourceCode);
    const cl::Devices devices = readDevices(call.next(), context.context->devices(), "context");
    const std::string options(call.next().textOr(""));
    cl::ProgramPtr program;
    if (mode == SourceCode) {
        program = cl::Program::ofSource(context.context->programs, cl::Source(readText(sources)));
    } else if (mode == Binary) {
        program = cl::Program::ofBinaries(context.context->programs, devices, sources.strings(), "sources");
    } else if (mode == BuiltInKernel) {
        program = cl::Program::ofBuiltInKernels(context.context->programs, devices, readText(sources, ";"));
    } else if (mode == CompiledProgram) {
        program = cl::Program::link(context.context->programs, devices, readParts(sources, *context.context), options);
    } else {
        cl::refuse("mode", {"must be a Program::TYPE_* constant, but is ", mode});
    }
    call.unconstructed<ProgramObject>().attach(context, std::move(program));
}

RINDOW_METHOD(Program, fromSource)
{
    auto& context = call.next().object<ContextObject>();
    const cl::Source source(readText(call.next()));
    returnBuilt(call, context, call.next().textOr(""),
                [&] { return cl::Program::ofSource(context.context->programs, source); });
}

RINDOW_METHOD(Program, fromFile)
{
    auto& context = call.next().object<ContextObject>();
    const std::string path(call.next().text());
    const std::string_view options = call.next().textOr("");
    const cl::Source source = cl::Source::ofFile(path, scriptFiles());
    returnBuilt(call, context, options, [&] { return cl::Program::ofSource(context.context->programs, source); });
}

RINDOW_METHOD(Program, fromBinaries)
{
    auto& context = call.next().object<ContextObject>();
    const std::vector<std::string> binaries = call.next().strings();
    const std::string_view options = call.next().textOr("");
    const cl::Devices devices = readDevices(call.next(), context.context->devices(), "context");
    returnBuilt(call, context, options,
                [&] { return cl::Program::ofBinaries(context.context->programs, devices, binaries, "binaries"); });
}

RINDOW_METHOD(Program, fromIL)
{
    auto& context = call.next().object<ContextObject>();
    const std::string_view module = call.next().bytes();
    const std::string_view options = call.next().textOr("");
    const zend::Argument constants = call.next();
    returnBuilt(call, context, options, [&] {
        cl::ProgramPtr program = cl::Program::ofSpirV(context.context->programs, module);
        if (!constants.isNull()) {
            specialize(*program, constants);
        }
        return program;
    });
}

RINDOW_METHOD(Program, build)
{
    cl::Program& program = *call.self<ProgramObject>().program;
    const std::string options(call.next().textOr(""));
    program.build(readDevices(call.next(), program.devices(), "program"), options, scriptFiles());
}

RINDOW_METHOD(Program, compile)
{
    cl::Program& program = *call.self<ProgramObject>().program;
    const auto headers = readHeaders(call.next(), program.context());
    const std::string options(call.next().textOr(""));
    program.compile(readDevices(call.next(), program.devices(), "program"), options, headers, scriptFiles());
}

RINDOW_METHOD(Program, getInfo)
{
    const auto& self = call.self<ProgramObject>();
    const cl::Program& program = *self.program;
    switch (const zend_long parameter = call.next().integer()) {
    case CL_PROGRAM_CONTEXT:
        return call.returns(self.contextObject);
    case CL_PROGRAM_DEVICES:
        return DeviceListObject::wrap(call.result, program.devices());
    case CL_PROGRAM_NUM_DEVICES:
        return call.returns(program.devices().size());
    case CL_PROGRAM_SOURCE:
        return call.returns(program.source());
    case CL_PROGRAM_BINARIES:
        return call.returns(codesOf(program));
    case CL_PROGRAM_BINARY_SIZES:
        return call.returns(sizesOf(codesOf(program)));
    case CL_PROGRAM_KERNEL_NAMES:
        return call.returns(joined(program.executable().kernelNames(), ";"));
    case CL_PROGRAM_NUM_KERNELS:
        return call.returns(program.executable().kernelNames().size());
    default:
        return returnInfo(call.result, cl::InfoSubject::Program, parameter, cl::api.clGetProgramInfo, program.handle());
    }
}

RINDOW_METHOD(Program, getBuildInfo)
{
    const cl::Program& program = *call.self<ProgramObject>().program;
    const zend_long parameter = call.next().integer();
    const cl::Devices devices = readDevicesAmong(call.next(), program.devices(), "program");
    const cl::Device& device = *devices[call.next().indexOrFirst(devices.size())];
    const cl::Executable& executable = program.executable();
    if (parameter == CL_PROGRAM_BUILD_LOG) {
        return call.returns(executable.logOf(device));
    }
    if (parameter == CL_PROGRAM_BUILD_OPTIONS) {
        const auto options = executable.options.find(device.id);
        return call.returns(options != executable.options.end() ? options->second : "");
    }
    // After a failure PoCL names the type that it set out to make.
    if (parameter == CL_PROGRAM_BINARY_TYPE && !executable.options.empty() && !executable.hasCodeFor(device)) {
        return call.returns(CL_PROGRAM_BINARY_TYPE_NONE);
    }
    returnInfo(call.result, cl::InfoSubject::Build, parameter, cl::api.clGetProgramBuildInfo, program.handle(),
               device.id);
}

RINDOW_METHOD(Program, getKernelNames)
{
    call.returns(call.self<ProgramObject>().program->executable().kernelNames());
}

RINDOW_METHOD(Program, getContext)
{
    call.returns(call.self<ProgramObject>().contextObject);
}

RINDOW_METHOD(Program, getDevices)
{
    DeviceListObject::wrap(call.result, call.self<ProgramObject>().program->devices());
}

RINDOW_METHOD(Program, getSource)
{
    call.returns(call.self<ProgramObject>().program->source());
}

RINDOW_METHOD(Program, getBinaries)
{
    const cl::Program& program = *call.self<ProgramObject>().program;
    std::vector<std::string> sealed;
    for (const cl::DevicePtr& device : program.devices()) {
        sealed.push_back(program.exporterFor(device)->binariesOf({device}).front().seal());
    }
    call.returns(sealed);
}

void registerProgram()
{
    ProgramObject::install(register_class_Rindow_OpenCL_Program());
}

} // namespace rindow::classes
