"""The `helm`, `kustomize` and `directory` blocks of an Application's source, field for field."""

from dataclasses import dataclass, field, replace

from cmp.fields import Json


@dataclass(frozen=True)
class HelmParameter:
    name: str = ""
    value: str = ""
    force_string: bool = False


@dataclass(frozen=True)
class HelmFileParameter:
    name: str = ""
    path: str = ""


@dataclass(frozen=True)
class Helm:
    api_versions: tuple[str, ...] = ()
    file_parameters: tuple[HelmFileParameter, ...] = ()
    ignore_missing_value_files: bool = False
    kube_version: str = ""
    namespace: str = ""
    parameters: tuple[HelmParameter, ...] = ()
    pass_credentials: bool = False
    release_name: str = ""
    skip_crds: bool = False
    skip_schema_validation: bool = False
    skip_tests: bool = False
    value_files: tuple[str, ...] = ()
    values: str = ""
    values_object: Json | None = None
    version: str = ""


@dataclass(frozen=True)
class Replica:
    name: str
    count: int | str


@dataclass(frozen=True)
class PatchTarget:
    annotation_selector: str = ""
    group: str = ""
    kind: str = ""
    label_selector: str = ""
    name: str = ""
    namespace: str = ""
    version: str = ""


@dataclass(frozen=True)
class Patch:
    options: dict[str, bool] = field(default_factory=dict)
    patch: str = ""
    path: str = ""
    target: PatchTarget | None = None


@dataclass(frozen=True)
class Kustomize:
    api_versions: tuple[str, ...] = ()
    common_annotations: dict[str, str] = field(default_factory=dict)
    common_annotations_envsubst: bool = False
    common_labels: dict[str, str] = field(default_factory=dict)
    components: tuple[str, ...] = ()
    force_common_annotations: bool = False
    force_common_labels: bool = False
    ignore_missing_components: bool = False
    images: tuple[str, ...] = ()
    kube_version: str = ""
    label_include_templates: bool = False
    label_without_selector: bool = False
    name_prefix: str = ""
    name_suffix: str = ""
    namespace: str = ""
    patches: tuple[Patch, ...] = ()
    replicas: tuple[Replica, ...] = ()
    version: str = ""


@dataclass(frozen=True)
class JsonnetVariable:
    name: str
    value: str
    code: bool = False


@dataclass(frozen=True)
class Jsonnet:
    ext_vars: tuple[JsonnetVariable, ...] = ()
    libs: tuple[str, ...] = ()
    tlas: tuple[JsonnetVariable, ...] = ()


@dataclass(frozen=True)
class Directory:
    disable_extension_filter: bool = False
    exclude: str = ""
    include: str = ""
    jsonnet: Jsonnet = Jsonnet()
    recurse: bool = False


Block = Helm | Kustomize | Directory
BLOCKS: dict[str, type[Block]] = {"helm": Helm, "kustomize": Kustomize, "directory": Directory}


def is_blank(block: Block) -> bool:
    """Whether Argo CD's controller would delete the block from the Application for saying nothing."""
    if isinstance(block, Kustomize):
        block = replace(
            block,
            common_annotations_envsubst=False,
            force_common_annotations=False,
            force_common_labels=False,
            label_include_templates=False,
            label_without_selector=False,
        )
    return block == type(block)()
