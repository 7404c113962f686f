#include "os/imports_posix.hpp"

#ifdef __linux__

#include "support/text.hpp"

#include <algorithm>
#include <cstring>
#include <dlfcn.h>
#include <fstream>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

namespace rindow::os {
namespace {

// A library as the dynamic linker has mapped it.
class LoadedLibrary {
public:
    explicit LoadedLibrary(const dl_phdr_info& library) : library_(library) {}

    // Calls visit(name, slot) for each function that it takes from another library.
    template <class Visit>
    void forEachImport(const Visit& visit) const
    {
        const auto* symbols = table<Elf64_Sym>(DT_SYMTAB);
        const auto* names = table<char>(DT_STRTAB);
        for (const auto& [start, size] : {std::pair{DT_JMPREL, DT_PLTRELSZ}, std::pair{DT_RELA, DT_RELASZ}}) {
            const auto* relocations = table<Elf64_Rela>(start);
            // The first ones have no symbol, and in LLVM they are megabytes.
            const size_t first = start == DT_RELA ? entry(DT_RELACOUNT) : 0;
            const size_t count = entry(size) / sizeof(Elf64_Rela);
            for (size_t index = first; index < count; ++index) {
                const Elf64_Sym& symbol = symbols[ELF64_R_SYM(relocations[index].r_info)];
                if (symbol.st_shndx == SHN_UNDEF) {
                    visit(names + symbol.st_name, library_.dlpi_addr + relocations[index].r_offset);
                }
            }
        }
    }

    void redirect(std::initializer_list<Redirection> redirections) const
    {
        forEachImport([&](std::string_view name, uintptr_t slot) {
            for (const Redirection& redirection : redirections) {
                if (redirection.function == name) {
                    store(slot, redirection.replacement);
                }
            }
        });
    }

private:
    template <class Item>
    static Item* at(uintptr_t address)
    {
        return reinterpret_cast<Item*>(address); // NOLINT(performance-no-int-to-ptr): ELF gives addresses as numbers
    }

    Elf64_Phdr segment(Elf64_Word type) const
    {
        const auto* end = library_.dlpi_phdr + library_.dlpi_phnum;
        const auto* found =
            std::find_if(library_.dlpi_phdr, end, [=](const auto& each) { return each.p_type == type; });
        return found != end ? *found : Elf64_Phdr{};
    }

    // 0 if the library has none.
    uintptr_t entry(Elf64_Sxword tag) const
    {
        const auto* each = at<const Elf64_Dyn>(library_.dlpi_addr + segment(PT_DYNAMIC).p_vaddr);
        while (each->d_tag != DT_NULL && each->d_tag != tag) {
            ++each;
        }
        return each->d_tag == tag ? each->d_un.d_val : 0;
    }

    // glibc has made these addresses absolute, and musl has not.
    template <class Item>
    const Item* table(Elf64_Sxword tag) const
    {
        const uintptr_t address = entry(tag);
        return at<const Item>(address < library_.dlpi_addr ? library_.dlpi_addr + address : address);
    }

    void store(uintptr_t slot, void* value) const
    {
        const auto pageBytes = static_cast<uintptr_t>(sysconf(_SC_PAGESIZE));
        const auto pageOf = [=](uintptr_t address) { return address / pageBytes * pageBytes; };
        const Elf64_Phdr locked = segment(PT_GNU_RELRO);
        const uintptr_t start = library_.dlpi_addr + locked.p_vaddr;
        if (slot < pageOf(start) || slot >= pageOf(start + locked.p_memsz)) {
            *at<void*>(slot) = value;
        } else if (mprotect(at<void>(pageOf(slot)), pageBytes, PROT_READ | PROT_WRITE) == 0) {
            *at<void*>(slot) = value;
            mprotect(at<void>(pageOf(slot)), pageBytes, PROT_READ);
        }
    }

    const dl_phdr_info& library_;
};

template <class Visit>
void forEachLibrary(Visit visit)
{
    dl_iterate_phdr(
        [](dl_phdr_info* library, size_t /*size*/, void* visitor) {
            (*static_cast<Visit*>(visitor))(*library);
            return 0;
        },
        &visit);
}

} // namespace

void redirectImports(std::initializer_list<std::string_view> libraries, std::initializer_list<Redirection> redirections)
{
    forEachLibrary([&](const dl_phdr_info& library) {
        const std::string_view path = library.dlpi_name;
        const std::string_view name = path.substr(path.rfind('/') + 1);
        if (std::any_of(libraries.begin(), libraries.end(), [=](auto start) { return startsWith(name, start); })) {
            LoadedLibrary(library).redirect(redirections);
        }
    });
}

bool importsNothing(const char* objectPath)
{
    std::ifstream file(objectPath, std::ios::binary);
    const auto read = [&file](auto& item, uint64_t table, uint64_t index) {
        file.seekg(static_cast<std::streamoff>(table + index * sizeof(item)));
        return file.read(reinterpret_cast<char*>(&item), sizeof(item)).good();
    };
    Elf64_Ehdr header = {};
    if (!read(header, 0, 0) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
        header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_type != ET_REL) {
        return false;
    }
    Elf64_Shdr section = {};
    for (uint64_t index = 0; section.sh_type != SHT_SYMTAB; ++index) {
        if (index >= header.e_shnum || !read(section, header.e_shoff, index)) {
            return false;
        }
    }
    // The first symbol is always empty.
    for (uint64_t index = 1; index < section.sh_size / sizeof(Elf64_Sym); ++index) {
        if (Elf64_Sym symbol = {}; !read(symbol, section.sh_offset, index) || symbol.st_shndx == SHN_UNDEF) {
            return false;
        }
    }
    return true;
}

bool mayImport(void* library, std::string_view function)
{
    const link_map* map = nullptr;
    if (dlinfo(library, RTLD_DI_LINKMAP, &map) != 0) {
        return true;
    }
    bool isFound = false;
    forEachLibrary([&](const dl_phdr_info& each) {
        if (each.dlpi_addr == map->l_addr) {
            LoadedLibrary(each).forEachImport(
                [&](std::string_view name, uintptr_t /*slot*/) { isFound = isFound || name == function; });
        }
    });
    return isFound;
}

} // namespace rindow::os

#else

void rindow::os::redirectImports(std::initializer_list<std::string_view> /*libraries*/,
                                 std::initializer_list<Redirection> /*redirections*/)
{
}

bool rindow::os::importsNothing(const char* /*objectPath*/)
{
    return false;
}

bool rindow::os::mayImport(void* /*library*/, std::string_view /*function*/)
{
    return true;
}

#endif
