#include "core/io/file.h"

#include "core/model/limits.h"
#include "core/model/parallel.h"
#include "core/model/spelling.h"
#include "core/model/task.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <fstream>
#include <utility>

namespace tabard {
namespace {

namespace fs = std::filesystem;

Message describe(std::error_code error)
{
    switch (static_cast<std::errc>(error.value())) {
    case std::errc::no_such_file_or_directory:
    case std::errc::not_a_directory:
        return Message::tr("there is no such file or folder");
    case std::errc::permission_denied:
    case std::errc::operation_not_permitted:
    case std::errc::read_only_file_system:
        return Message::tr("permission is denied");
    case std::errc::no_space_on_device:
        return Message::tr("the disk is full");
    case std::errc::is_a_directory:
        return Message::tr("it is a folder");
    case std::errc::not_supported:
        return Message::tr("it is not an ordinary file");
    default:
        return Message::tr("system error “%1”").arg(error.message());
    }
}

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

/// The next contents of a file, beside it under another name until commit().
class PendingFile {
public:
    PendingFile() = default;
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile()
    {
        if (descriptor_ >= 0)
            ::close(descriptor_);
        if (!temporary_.empty())
            ::unlink(temporary_.c_str());
    }

    std::error_code write(const Path& path, ByteSpan bytes)
    {
        if (const std::error_code error = create(path))
            return error;
        while (!bytes.empty()) {
            const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR)
                return lastError();
            bytes = bytes.subspan(std::max<ssize_t>(written, 0));
        }
        // A build may have thousands of files waiting.
        return ::fsync(descriptor_) == 0 && ::close(std::exchange(descriptor_, -1)) == 0 ? std::error_code()
                                                                                         : lastError();
    }

    std::error_code commit()
    {
        std::error_code error;
        fs::rename(temporary_, target_, error);
        if (!error)
            temporary_.clear();
        return error;
    }

private:
    std::error_code create(const Path& path)
    {
        std::error_code error;
        target_ = fs::weakly_canonical(path, error);
        if (error)
            return error;
        struct stat old{};
        const bool replaces = ::stat(target_.c_str(), &old) == 0;
        if (replaces && !S_ISREG(old.st_mode))
            return std::make_error_code(S_ISDIR(old.st_mode) ? std::errc::is_a_directory
                                                             : std::errc::not_supported);
        // Renaming would get round a read-only file.
        if (replaces && ::access(target_.c_str(), W_OK) != 0)
            return lastError();

        static std::atomic<int> serial = 0;
        Path name;
        do {
            name = target_.parent_path() /
                   (".tabard-" + std::to_string(::getpid()) + "-" + std::to_string(serial++));
            descriptor_ = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        } while (descriptor_ < 0 && errno == EEXIST);
        if (descriptor_ < 0)
            return lastError();
        temporary_ = name;
        if (replaces)
            ::fchmod(descriptor_, old.st_mode & 0777); // Some file systems have no permissions to keep.
        return {};
    }

    Path target_;
    Path temporary_;
    int descriptor_ = -1;
};

} // namespace

std::string pathText(const Path& path)
{
    return path.string();
}

Path pathFromText(std::string_view text)
{
    return std::string(text);
}

std::string extensionOf(const Path& path)
{
    return lowerCase(pathText(path.extension()));
}

bool sameFile(const Path& a, const Path& b)
{
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

Stamp stampOf(const Path& path)
{
    struct stat about{};
    if (::stat(path.c_str(), &about) != 0)
        return Stamp::Missing;
    const std::array<std::int64_t, 4> facts{about.st_size, static_cast<std::int64_t>(about.st_ino),
                                            about.st_ctim.tv_sec, about.st_ctim.tv_nsec};
    return static_cast<Stamp>(
        std::hash<std::string_view>()({reinterpret_cast<const char*>(facts.data()), sizeof facts}) | 1);
}

Stamps Stamps::again() const
{
    Stamps now = *this;
    for (auto& [name, stamp] : now.stamps_)
        stamp = stampOf(pathFromText(name));
    return now;
}

Result<Bytes> readFile(const Path& path)
{
    const auto failure = [&](std::error_code error) {
        return fail(Message::tr("cannot be read").because(describe(error)), pathText(path));
    };
    std::error_code error;
    const auto size = static_cast<std::streamsize>(fs::file_size(path, error));
    if (error)
        return failure(error);
    if (const auto fits = limits::checkDecodedBytes(size); !fits)
        return fail(fits, pathText(path));
    if (size == 0)
        return fail(Message::tr("the file is empty"), pathText(path));

    Bytes bytes(size);
    if (!std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), size))
        return failure(lastError());
    return bytes;
}

Result<> writeFiles(std::span<const OutputFile> files)
{
    const auto failure = [](const OutputFile& file, std::error_code error) {
        return fail(Message::tr("cannot be written").because(describe(error)), pathText(file.path));
    };
    std::vector<PendingFile> pending(files.size());
    std::vector<std::error_code> errors(files.size());
    // Files that are synced at once share the wait for the disk.
    constexpr std::size_t writersPerCore = 4;
    parallelFor(
        files.size(), [&](std::size_t i) { errors[i] = pending[i].write(files[i].path, files[i].bytes); },
        freeCores() > 1 ? writersPerCore * freeCores() : 1);
    for (std::size_t i = 0; i < files.size(); ++i)
        if (errors[i])
            return failure(files[i], errors[i]);
    commitOrStop();
    for (std::size_t i = 0; i < files.size(); ++i)
        if (const std::error_code error = pending[i].commit())
            return failure(files[i], error);
    return {};
}

Result<> writeFile(const Path& path, Bytes bytes)
{
    const OutputFile file{path, std::move(bytes)};
    return writeFiles({&file, 1});
}

} // namespace tabard
