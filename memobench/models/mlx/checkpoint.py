"""Where a model's files are, and what identifies them. Imports neither MLX nor transformers."""

import json
import math
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files.digests import digest, file_digest
from memobench.progress import Progress

WEIGHTS = "model*.safetensors"
# What mlx-lm fetches, less Python files: no code from a model is ever run.
FILES = ["*.json", WEIGHTS, "tokenizer.model", "*.tiktoken", "tiktoken.model", "*.txt", "*.jinja"]
_HUB_NAME = re.compile(r"\w[\w.-]{0,95}/\w[\w.-]{0,95}")


@dataclass(frozen=True)
class Checkpoint:
    name: str
    folder: Path
    config: dict[str, Any]
    # The commit of a Hub model; None for a folder.
    revision: str | None

    @property
    def is_t5(self) -> bool:
        return self.config.get("model_type") == "t5"

    @property
    def context_tokens(self) -> int | None:
        config = {**self.config, **(self.config.get("text_config") or {})}
        keys = ("max_position_embeddings", "n_positions", "max_seq_len", "model_max_length")
        return next((int(config[key]) for key in keys if config.get(key)), None)

    @property
    def is_decoder(self) -> bool:
        names = self.config.get("architectures") or []
        classifies = any(name.endswith(("Classification", "MaskedLM")) for name in names)
        return not (self.config.get("is_encoder_decoder") or classifies)

    def require_decoder(self) -> None:
        if not self.is_decoder:
            raise InputError(
                f"{self.name} is a {self.config.get('model_type')} model, not a chat model. "
                "Choose an Instruct model that mlx-lm supports."
            )

    def identity(self) -> dict[str, Any]:
        if self.revision:
            return {"model": self.name, "revision": self.revision}
        files = {path for pattern in FILES for path in self.folder.glob(pattern)}
        return {"content": digest({path.name: remembered_digest(path) for path in files})}

    def templates(self) -> tuple[Any, list[Path]]:
        """The chat template in the tokenizer's settings, and the files that hold one."""
        settings = self.folder / "tokenizer_config.json"
        inline = read_json(settings).get("chat_template") if settings.is_file() else None
        return inline, sorted(self.folder.glob("chat_template.*"))

    def template_digest(self) -> str:
        inline, files = self.templates()
        return digest([inline, *map(file_digest, files)])

    def thinking_switch(self) -> str | None:
        """`thinking` if the template tests that name, as Granite's does."""
        inline, files = self.templates()
        source = "".join([str(inline), *(path.read_text("utf-8", "replace") for path in files)])
        return "thinking" if re.search(r"if (not )?thinking\b", source) else None

    def stored_bytes(self) -> int:
        return sum(path.stat().st_size for path in self.folder.glob(WEIGHTS))

    def parameters(self) -> int:
        """Counted from the file headers. Quantised weights are packed into 32-bit words."""
        quantization = self.config.get("quantization") or {}

        def per_word(name: str) -> float:
            # A layer may keep more bits than the rest.
            own = quantization.get(name.removesuffix(".weight"))
            return 32 / int((own if isinstance(own, dict) else quantization).get("bits", 32))

        return sum(
            int(math.prod(tensor["shape"]) * (per_word(name) if tensor["dtype"] == "U32" else 1))
            for path in self.folder.glob(WEIGHTS)
            for name, tensor in read_header(path).items()
            if not name.endswith((".scales", ".biases"))
        )


def find_checkpoint(name: str, revision: str | None, progress: Progress) -> Checkpoint:
    """A folder, or a Hub model from the local cache. The Hub is asked only for what is absent."""
    # Unlike Path's methods, these do not raise for a name that no file could have.
    path = os.path.expanduser(name)  # noqa: PTH111
    if os.path.isdir(path):  # noqa: PTH112
        if revision:
            raise InputError(f"{name} is a folder, which has no revisions. Leave the revision out.")
        folder, commit, cached = Path(path).resolve(), None, None
    elif os.path.exists(path):  # noqa: PTH110
        raise InputError(
            f"{name} is a file. Give the folder that holds config.json and the weights."
        )
    elif _HUB_NAME.fullmatch(name):
        cached = _cached(name, revision)
        folder = cached or _download(name, revision, progress)
        commit = folder.name
    else:
        raise InputError(
            f"Unknown model {name!r}: there is no such folder, and a Hugging Face name "
            "looks like HuggingFaceTB/SmolLM2-360M-Instruct."
        )
    if missing := _missing(folder):
        is_adapter = (folder / "adapter_config.json").is_file()
        advice = "Give it as --adapter" if is_adapter else "Convert it with mlx_lm.convert"
        raise InputError(f"{name} is not a model that MLX can load: it has no {missing}. {advice}.")
    checkpoint = Checkpoint(name, folder, read_json(folder / "config.json"), commit)
    if cached and checkpoint.is_decoder and not any(checkpoint.templates()):
        # Other tools fetch a model without chat_template.jinja. If there is none, Chat says so.
        with suppress(InputError):
            _download(name, commit, progress, "lacks its chat template")
    return checkpoint


def _missing(folder: Path) -> str | None:
    if not (folder / "config.json").is_file():
        return "config.json"
    shards = sorted(path.name for path in folder.glob(WEIGHTS))
    if not shards:
        return WEIGHTS
    counted = re.search(r"-of-(\d+)\.safetensors$", shards[0])
    if counted and len(shards) < int(counted[1]):
        return f"full set of weight files ({len(shards)} of {int(counted[1])})"
    vocabularies = ("tokenizer.json", "*.model", "vocab.*", "*.tiktoken")
    return None if any(any(folder.glob(name)) for name in vocabularies) else "tokenizer.json"


def _cached(name: str, revision: str | None) -> Path | None:
    # The documented cache layout is read directly, as importing the Hub's client is slow.
    from huggingface_hub.constants import HF_HUB_CACHE

    repository = Path(HF_HUB_CACHE) / f"models--{name.replace('/', '--')}"
    reference = repository / "refs" / (revision or "main")
    commit = reference.read_text().strip() if reference.is_file() else revision
    if not commit:
        return None
    folder = repository / "snapshots" / commit
    complete = not _missing(folder) and (folder / "tokenizer_config.json").is_file()
    return folder if complete else None


def _download(
    name: str, revision: str | None, progress: Progress, why: str = "is not on this machine"
) -> Path:
    from huggingface_hub import errors, snapshot_download

    progress.note(f"{name} {why}: asking Hugging Face for it.")
    try:
        return Path(snapshot_download(name, revision=revision, allow_patterns=FILES))
    except errors.GatedRepoError:
        cause = "it is gated. Accept its terms on Hugging Face, then run `hf auth login`"
    except errors.RevisionNotFoundError:
        cause = f"it has no revision {revision!r}. Check the commit, branch or tag"
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        cause = "no folder or public Hugging Face model has that name. Check the spelling"
    except Exception as error:
        # The client lets errors of its HTTP library and of the disk through.
        cause = (
            "it is not a folder or a downloaded model, and Hugging Face did not supply it "
            f"({first_line(error.__cause__ or error)}). Check the name and the connection"
        )
    raise InputError(f"Cannot get the model {name!r}: {cause}.")


def first_line(error: BaseException) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__).rstrip(".:")


def read_json(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read as JSON: {error}. Restore the file.") from None
    if not isinstance(data, dict):
        raise InputError(f"{path} does not hold a JSON object. Restore the file.")
    return data


def read_header(path: Path) -> dict[str, Any]:
    """The tensors that a safetensors file lists, once it is known to hold them all."""
    size = path.stat().st_size
    with path.open("rb") as file, suppress(ValueError, KeyError, TypeError, AttributeError):
        length = int.from_bytes(file.read(8), "little")
        tensors: dict[str, Any] = json.loads(file.read(length if length < size else 0))
        tensors.pop("__metadata__", None)
        if 8 + length + max(tensor["data_offsets"][1] for tensor in tensors.values()) <= size:
            return tensors
    raise InputError(f"{path} is not a whole safetensors file. Download or save it again.")


def remembered_digest(path: Path) -> str:
    """The digest of a file. That of a large one is kept until the file changes."""
    status = path.stat()
    if status.st_size < 2**24:
        return file_digest(path)
    # Unlike mtime, ctime cannot be carried over by a copy.
    key = [str(path.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns]
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    note = home / "memobench" / "digests" / digest(key)
    with suppress(OSError):
        if len(known := note.read_text()) == 64:
            return known
    found = file_digest(path)
    with suppress(OSError):
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(found)
    return found
