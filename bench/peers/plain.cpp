// The plain C++ peer: the OpenCL calls of each workload and nothing else. bench/README.md describes the protocol.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr size_t items = 64;

struct Sample {
    double seconds;
    double result;
};

void check(cl_int status, const char* call)
{
    if (status == CL_SUCCESS)
        return;
    std::cerr << call << " failed with " << status << '\n';
    std::_Exit(1);
}

#define CALL(function, ...) check(function(__VA_ARGS__), #function)
#define CREATE(function, ...) create(#function, function, __VA_ARGS__)

template <class Function, class... Arguments>
auto create(const char* name, Function function, Arguments... arguments)
{
    cl_int status = CL_SUCCESS;
    auto handle = function(arguments..., &status);
    check(status, name);
    return handle;
}

template <class Work>
double timed(Work work)
{
    auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

template <class T>
void set_arg(cl_kernel kernel, cl_uint index, const T& value)
{
    CALL(clSetKernelArg, kernel, index, sizeof(T), &value); // NOLINT(bugprone-sizeof-expression): handles are pointers
}

cl_device_id find_device(const std::string& platform_name, size_t index)
{
    std::array<cl_platform_id, 64> platforms{};
    std::array<cl_device_id, 64> devices{};
    cl_uint count = 0;
    CALL(clGetPlatformIDs, platforms.size(), platforms.data(), &count);
    for (cl_uint i = 0; i < count; i++) {
        std::array<char, 256> name{};
        CALL(clGetPlatformInfo, platforms.at(i), CL_PLATFORM_NAME, name.size(), name.data(), nullptr);
        if (platform_name == name.data()) {
            CALL(clGetDeviceIDs, platforms.at(i), CL_DEVICE_TYPE_ALL, devices.size(), devices.data(), nullptr);
            return devices.at(index);
        }
    }
    check(CL_INVALID_PLATFORM, "Finding the platform");
    return nullptr;
}

class Peer {
public:
    Peer(const std::string& platform, size_t device_index, std::string source_text) : source(std::move(source_text))
    {
        start_seconds = timed([&] {
            device = find_device(platform, device_index);
            context = CREATE(clCreateContext, nullptr, 1U, &device, nullptr, nullptr);
        });
        queue = CREATE(clCreateCommandQueue, context, device, cl_command_queue_properties{0});
        std::array<float, items> zeros{};
        for (cl_mem& buffer : totals)
            buffer = CREATE(clCreateBuffer, context, CL_MEM_COPY_HOST_PTR, sizeof zeros, zeros.data());
        build_seconds = timed([&] {
            program = build();
            add = CREATE(clCreateKernel, program, "add");
        });
    }

    Sample run(const std::string& workload, size_t bytes, long count)
    {
        if (workload == "start" || workload == "build" || workload == "build-launch")
            return first_use(workload);
        prepare(bytes);
        if (workload == "second-build")
            return second_build();
        if (workload == "write" || workload == "read" || workload == "pinned-write" || workload == "pinned-read")
            return transfer(workload.find("pinned") == 0, workload.find("write") != std::string::npos);
        double seconds = timed([&] {
            repeat(workload, count);
            CALL(clFinish, queue);
        });
        return {seconds, take_totals()};
    }

    // Of the device that the queue really has.
    std::string device_text(cl_device_info param) const
    {
        cl_device_id used = nullptr;
        // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers
        CALL(clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE, sizeof used, &used, nullptr);
        std::array<char, 1024> text{};
        CALL(clGetDeviceInfo, used, param, text.size(), text.data(), nullptr);
        return text.data();
    }

private:
    cl_program build()
    {
        const char* text = source.c_str();
        cl_program built = CREATE(clCreateProgramWithSource, context, 1U, &text, nullptr);
        CALL(clBuildProgram, built, 0, nullptr, nullptr, nullptr, nullptr);
        return built;
    }

    // The launch is untimed: it only proves the new program.
    Sample second_build()
    {
        cl_program second = nullptr;
        cl_kernel kernel = nullptr;
        double seconds = timed([&] {
            second = build();
            kernel = CREATE(clCreateKernel, second, "add");
        });
        launch(kernel, scratch[0], 1);
        double result = take_totals();
        CALL(clReleaseKernel, kernel);
        CALL(clReleaseProgram, second);
        return {seconds, result};
    }

    void repeat(const std::string& workload, long count)
    {
        if (workload == "setarg") {
            for (long i = 0; i < count; i++)
                set_arg(add, 2, static_cast<float>(i));
            set_arg(add, 0, scratch[0]);
            set_arg(add, 1, totals[0]);
            enqueue(add, items);
        } else if (workload == "launch" || workload == "run") {
            for (long i = 0; i < count; i++)
                launch(add, scratch[i & 1], i);
        } else if (workload == "new-kernel") {
            for (long i = 0; i < count; i++) {
                cl_kernel kernel = CREATE(clCreateKernel, program, "add");
                launch(kernel, scratch[i & 1], i);
                CALL(clReleaseKernel, kernel);
            }
        } else if (workload == "new-buffer") {
            for (long i = 0; i < count; i++) {
                cl_mem buffer = CREATE(clCreateBuffer, context, CL_MEM_READ_WRITE, size, nullptr);
                launch(add, buffer, i);
                CALL(clReleaseMemObject, buffer);
            }
        } else {
            check(CL_INVALID_VALUE, "Finding the workload");
        }
    }

    Sample first_use(const std::string& workload)
    {
        prepare(sizeof(float) * items);
        double launch_seconds = timed([&] {
            launch(add, scratch[0], 1);
            CALL(clFinish, queue);
        });
        double seconds = workload == "start" ? start_seconds : build_seconds;
        return {seconds + (workload == "build-launch" ? launch_seconds : 0), take_totals()};
    }

    // A new pattern goes to the host and back, and the device then checks every word.
    Sample transfer(bool pinned, bool time_write)
    {
        if (pinned && pinned_memory == nullptr) {
            pinned_buffer = CREATE(clCreateBuffer, context, CL_MEM_ALLOC_HOST_PTR, size, nullptr);
            pinned_memory = CREATE(clEnqueueMapBuffer, queue, pinned_buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0U,
                                   size, 0U, nullptr, nullptr);
        } else if (!pinned) {
            ordinary_memory.resize(size);
        }
        void* host = pinned ? pinned_memory : ordinary_memory.data();

        write_pattern(++seed);
        double read =
            timed([&] { CALL(clEnqueueReadBuffer, queue, scratch[0], CL_TRUE, 0, size, host, 0, nullptr, nullptr); });
        write_pattern(0);
        double write = timed([&] {
            CALL(clEnqueueWriteBuffer, queue, scratch[0], CL_TRUE, 0, size, host, 0, nullptr, nullptr);
            CALL(clFinish, queue);
        });

        cl_kernel kernel = CREATE(clCreateKernel, program, "find_error");
        set_arg(kernel, 0, scratch[0]);
        set_arg(kernel, 1, totals[0]);
        set_arg(kernel, 2, seed);
        enqueue(kernel, size / 4);
        CALL(clReleaseKernel, kernel);
        return {time_write ? write : read, take_totals()};
    }

    void write_pattern(cl_uint pattern_seed)
    {
        cl_kernel kernel = CREATE(clCreateKernel, program, "write_pattern");
        set_arg(kernel, 0, scratch[0]);
        set_arg(kernel, 1, pattern_seed);
        enqueue(kernel, size / 4);
        CALL(clFinish, queue);
        CALL(clReleaseKernel, kernel);
    }

    void prepare(size_t bytes)
    {
        if (bytes == size)
            return;
        size = bytes;
        if (pinned_memory != nullptr) {
            CALL(clEnqueueUnmapMemObject, queue, pinned_buffer, pinned_memory, 0, nullptr, nullptr);
            CALL(clReleaseMemObject, pinned_buffer);
            pinned_memory = nullptr;
        }
        ordinary_memory = std::vector<char>();
        for (cl_mem& buffer : scratch) {
            if (buffer != nullptr)
                CALL(clReleaseMemObject, buffer);
            buffer = CREATE(clCreateBuffer, context, CL_MEM_READ_WRITE, size, nullptr);
        }
    }

    void launch(cl_kernel kernel, cl_mem buffer, long i)
    {
        set_arg(kernel, 0, buffer);
        set_arg(kernel, 1, totals[i & 1]);
        set_arg(kernel, 2, static_cast<float>(i & 7));
        enqueue(kernel, items);
    }

    void enqueue(cl_kernel kernel, size_t global)
    {
        CALL(clEnqueueNDRangeKernel, queue, kernel, 1, nullptr, &global, nullptr, 0, nullptr, nullptr);
    }

    double take_totals()
    {
        double sum = 0;
        for (cl_mem buffer : totals) {
            std::array<float, items> values{};
            CALL(clEnqueueReadBuffer, queue, buffer, CL_TRUE, 0, sizeof values, values.data(), 0, nullptr, nullptr);
            sum += values[0];
            values.fill(0);
            CALL(clEnqueueWriteBuffer, queue, buffer, CL_TRUE, 0, sizeof values, values.data(), 0, nullptr, nullptr);
        }
        return sum;
    }

    std::string source;
    cl_device_id device = nullptr;
    cl_context context = nullptr;
    cl_command_queue queue = nullptr;
    cl_program program = nullptr;
    cl_kernel add = nullptr;
    std::array<cl_mem, 2> scratch{};
    std::array<cl_mem, 2> totals{};
    cl_mem pinned_buffer = nullptr;
    void* pinned_memory = nullptr;
    std::vector<char> ordinary_memory;
    size_t size = 0;
    cl_uint seed = 0;
    double start_seconds = 0;
    double build_seconds = 0;
};

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): the runner reports a peer that dies
{
    if (argc != 4) {
        std::cerr << "usage: plain PLATFORM-NAME DEVICE-INDEX KERNEL-FILE\n";
        return 2;
    }
    std::ostringstream source;
    source << std::ifstream(argv[3]).rdbuf();
    Peer peer(argv[1], std::stoul(argv[2]), source.str());

    std::string workload;
    size_t size = 0;
    long count = 0;
    std::cout.precision(17);
    while (std::cin >> workload >> size >> count) {
        Sample sample = peer.run(workload, size, count);
        std::cout << "= " << sample.seconds << ' ' << sample.result << " 0\t" << peer.device_text(CL_DEVICE_NAME)
                  << '\t' << peer.device_text(CL_DRIVER_VERSION) << std::endl;
    }
}
